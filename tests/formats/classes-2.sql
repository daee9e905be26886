BEGIN TRANSACTION;
CREATE TABLE classes (
    id INTEGER PRIMARY KEY AUTOINCREMENT, code TEXT NOT NULL UNIQUE, begun TEXT NOT NULL, name TEXT NOT NULL,
    is_current INTEGER NOT NULL, is_closed INTEGER NOT NULL, is_deleted INTEGER NOT NULL);
INSERT INTO "classes" VALUES(1,'WVBQQG','2026-12-29T09:00','7.B',1,0,0);
CREATE TABLE entries (
    round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE, owner INTEGER NOT NULL, kind TEXT NOT NULL,
    topic TEXT NOT NULL, items TEXT NOT NULL, PRIMARY KEY (round, owner, kind, topic));
INSERT INTO "entries" VALUES(1,1,'real','','16 23');
INSERT INTO "entries" VALUES(1,2,'total','red','12/20');
INSERT INTO "entries" VALUES(1,3,'total','red','0/20');
INSERT INTO "entries" VALUES(2,1,'vote','','53-60');
INSERT INTO "entries" VALUES(2,4,'hands','','0-24=1 53-60=2 61-74=3');
INSERT INTO "entries" VALUES(3,1,'vote','','A');
INSERT INTO "entries" VALUES(3,1,'trial','','{"format":"birdtable-memory/2","practice":false,"study":2,"delay":0,"distraction":0,"cards":["G1/R1","P1/P3"],"answers":["R1","P3"],"asked":[1,2],"milliseconds":[1000,1001],"sums":[]} {"format":"birdtable-memory/2","practice":false,"study":2,"delay":20,"distraction":0,"cards":["R3/P3","G3/G1"],"answers":["P3","R3"],"asked":[2,1],"milliseconds":[1000,1001],"sums":[]}');
INSERT INTO "entries" VALUES(3,5,'score','A','2/2');
INSERT INTO "entries" VALUES(3,5,'score','B','0/2');
CREATE TABLE groups (
    id INTEGER PRIMARY KEY AUTOINCREMENT, class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    number INTEGER NOT NULL, source TEXT NOT NULL, key TEXT NOT NULL, label TEXT NOT NULL);
INSERT INTO "groups" VALUES(1,1,1,'phone','5d1f0c2ab7e94c3d8a6f01b2c3d4e5f6','');
INSERT INTO "groups" VALUES(2,1,2,'typed','','');
INSERT INTO "groups" VALUES(3,1,3,'typed','','');
INSERT INTO "groups" VALUES(4,1,2,'typed','','');
INSERT INTO "groups" VALUES(5,1,2,'typed','','');
CREATE TABLE receipts (
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE, id TEXT NOT NULL, PRIMARY KEY (class, id))
    WITHOUT ROWID;
INSERT INTO "receipts" VALUES(1,'5d1f0c2a4d5e8d74e09da5a2');
INSERT INTO "receipts" VALUES(1,'5d1f0c2a9ae29e1d142a9f6e');
INSERT INTO "receipts" VALUES(1,'5d1f0c2abfc17013a294d3bc');
INSERT INTO "receipts" VALUES(1,'5d1f0c2ae6fb3c827d8714dd');
INSERT INTO "receipts" VALUES(1,'5d1f0c2af6f59b75f897fea3');
CREATE TABLE removals (
    round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE, owner INTEGER NOT NULL, PRIMARY KEY (round, owner))
    WITHOUT ROWID;
INSERT INTO "removals" VALUES(1,3);
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY AUTOINCREMENT, class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    activity TEXT NOT NULL, settings TEXT NOT NULL, state TEXT NOT NULL, shown INTEGER NOT NULL);
INSERT INTO "rounds" VALUES(1,1,'dice','{"target": "red", "rolls": 20}','open',1);
INSERT INTO "rounds" VALUES(2,1,'vote','{"lesson": "1", "stage": "predict", "options": ["0-24", "53-60", "61-74"], "right": "53-60", "is_simulated": false, "wordings": {"en": {"title": "Lesson 1", "context": "", "text": "How often? en", "labels": {"0-24": "0\u201324", "53-60": "53\u201360", "61-74": "61\u201374"}, "answer": "55.6"}, "cs": {"title": "Lesson 1", "context": "", "text": "How often? cs", "labels": {"0-24": "0\u201324", "53-60": "53\u201360", "61-74": "61\u201374"}, "answer": "55.6"}, "ru": {"title": "Lesson 1", "context": "", "text": "How often? ru", "labels": {"0-24": "0\u201324", "53-60": "53\u201360", "61-74": "61\u201374"}, "answer": "55.6"}}}','answered',2);
INSERT INTO "rounds" VALUES(3,1,'memory','{"cards": "2", "study": "2", "delay": "0", "distraction": "0", "compare": "delay", "b": "20", "repeats": "1"}','revealed',3);
CREATE INDEX groups_by_key ON groups (class, key);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('classes',1);
INSERT INTO "sqlite_sequence" VALUES('rounds',3);
INSERT INTO "sqlite_sequence" VALUES('groups',5);
COMMIT;
PRAGMA user_version = 2;
