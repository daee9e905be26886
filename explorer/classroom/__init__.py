"""A class's own results: the activities, their store, the teacher's page and the students' phones."""
