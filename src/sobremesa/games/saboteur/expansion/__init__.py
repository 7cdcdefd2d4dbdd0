"""The rules that Saboteur 2 adds. The maze, the turn and the old actions are the base game's."""
