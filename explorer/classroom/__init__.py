"""A class's own data: tables of rolls, the store, the teacher's page and what the students' phones send."""
