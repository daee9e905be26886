BEGIN TRANSACTION;
CREATE TABLE classes (
    id INTEGER PRIMARY KEY AUTOINCREMENT, code TEXT NOT NULL UNIQUE, begun TEXT NOT NULL, plan TEXT NOT NULL,
    is_current INTEGER NOT NULL);
INSERT INTO "classes" VALUES(1,'WVBQQG','2026-12-25T03:57','{"name": "7.B", "activity": "dice", "target": "red", "rolls": 20, "question": "1", "setup": [8, 2, 5], "revealed": ["dice"], "closed": false}',1);
CREATE TABLE entries (
    owner INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE, kind TEXT NOT NULL, topic TEXT NOT NULL,
    items TEXT NOT NULL, PRIMARY KEY (owner, kind, topic));
INSERT INTO "entries" VALUES(1,'total','red','12/20');
INSERT INTO "entries" VALUES(2,'real','','16 23');
INSERT INTO "entries" VALUES(3,'virtual','','66 45');
INSERT INTO "entries" VALUES(3,'vote','1','0-24 53-60');
INSERT INTO "entries" VALUES(3,'trial','8/2/5','10110001');
INSERT INTO "entries" VALUES(4,'score','8/2/5','5/8');
INSERT INTO "entries" VALUES(5,'hands','6','1=3 2=0 3=0 same=9');
INSERT INTO "entries" VALUES(6,'total','red','0/20');
CREATE TABLE groups (
    id INTEGER PRIMARY KEY AUTOINCREMENT, class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    number INTEGER NOT NULL, source TEXT NOT NULL, key TEXT NOT NULL, label TEXT NOT NULL, removed INTEGER NOT NULL);
INSERT INTO "groups" VALUES(1,1,1,'typed','','',0);
INSERT INTO "groups" VALUES(2,1,2,'file','0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f0f','Owls',0);
INSERT INTO "groups" VALUES(3,1,3,'phone','5d1f0c2ab7e94c3d8a6f01b2c3d4e5f6','',0);
INSERT INTO "groups" VALUES(4,1,4,'typed','','',0);
INSERT INTO "groups" VALUES(5,1,5,'typed','','',0);
INSERT INTO "groups" VALUES(6,1,6,'typed','','',1);
CREATE TABLE receipts (
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE, id TEXT NOT NULL, PRIMARY KEY (class, id))
    WITHOUT ROWID;
INSERT INTO "receipts" VALUES(1,'5d1f0c2a0a1b2c3d4e5f6071');
CREATE INDEX groups_by_key ON groups (class, key);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('classes',1);
INSERT INTO "sqlite_sequence" VALUES('groups',6);
COMMIT;
PRAGMA user_version = 1;
