-- What a lesson's own question adds to classes-2.sql
INSERT INTO "rounds" VALUES(4,1,'answers','{"lesson": "A coin", "stage": "class-side", "options": ["heads%20up", "tails"], "wordings": {"en": {"title": "A coin", "context": "", "text": "Which side?", "labels": {"heads%20up": "Heads", "tails": "Tails"}, "answer": ""}}, "each": 2}','revealed',4);
INSERT INTO "entries" VALUES(4,1,'real','','tails heads%20up');
