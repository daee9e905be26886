"""What every page is built from: scenes and their host, figures, words, the shared look and the art."""
