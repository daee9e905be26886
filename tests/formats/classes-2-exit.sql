-- What an exit question adds to classes-2.sql, from when phones sent an option's name
INSERT INTO "rounds" VALUES(4,1,'vote','{"lesson": "1", "stage": "exit", "options": ["wrong%20way", "right"], "right": "right", "is_simulated": false, "wordings": {"en": {"title": "Lesson 1", "context": "", "text": "Is it so? en", "labels": {"wrong%20way": "No", "right": "Yes."}, "answer": "Yes."}}}','open',0);
INSERT INTO "entries" VALUES(4,2,'hands','','wrong%20way=1 right=0');
