"""Pure functions from what a seat may see to HTML. The live pages and the static files share them."""
