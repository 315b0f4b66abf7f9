"""A GM's prep: threats, monsters, the fight, people and places. Players see only what is revealed."""
