"""People, groups and their tables, with no HTTP.

A request becomes a command (`commands`), which checks the table (`model`) and gives an entry. The
table's log (`live`) has the entry stored (`storage`), applies it, and tells the bots and screens.
"""
