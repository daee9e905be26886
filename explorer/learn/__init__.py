"""The two rule courses: their steps, the judging of a try, the screen, and the same screen as a static page."""
