# The display's buttons for each kind of question, or for `KIND for INTENT`. A game's file adds to these.
# {list} is each of the table's own names in that list, and {1..6} each number.
# Those that the rules would not take just now are left out.
faces: ["{1..6}", roll for me]
player: ["{player}"]
person: ["{player}"]
topics: [none]
