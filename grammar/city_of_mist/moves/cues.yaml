# Free wordings of the moves and of the questions about them.
language: en
intents:
  make_move:
    cues: ["{core_move:move} & <power_anywhere>"]
    related:
      - "{character:name}"
      - (roll|rolls|rolling|dice|move|action|total|tags|bonus|modifier)
      - "{dynamite}"
  give_status:
    hints: ["{character:name} & <a_status> & <tier_word> {number:tier}"]
    related: [(status|takes|gets|suffers|mark|record|write down|note)]
  reduce_status:
    hints: ["(reduce|lower|ease|heal|heals|better|down) & {status}"]
    related: ["{character:name}['s]", "by {number:by}", (status|tier)]
  move_spotlight:
    hints: ["spotlight & {character:name}"]
  spend_resource:
    hints: ["<spends> & <so_much>"]
    related: ["{character:name}", (ask|question|questions|banked)]
  ask_statuses:
    cues: ["<asking> & (statuses|status|conditions|injuries|wounds|pips) & ({character:name}['s]|my|i)"]
    related: [<at_present>, (carrying|suffering|current|tier|tiers)]
  ask_banked:
    cues: ["(how many|how much|any|count|total) & {resource}", "<asking> & {resource} & (left|banked|have|got)"]
    related: ["{character:name}['s]", <at_present>, (left|banked|bank|saved|remaining|points|spend)]
  ask_burnt_tags:
    cues: ["<asking> & burnt"]
    related: ["{character:name}['s]", <at_present>, (tags|tag|anything)]
  ask_story_tags:
    cues: ["<asking> & story tags"]
    related: ["{character:name}['s]", <at_present>, (scene|play|active|available)]
  ask_spotlight:
    cues: ["(who|whose) & (spotlight|turn)"]
    related: [<at_present>]
  ask_move_odds:
    cues: ["(odds|chance|chances|likely|probability) & <power_anywhere>"]
    related: [<asking>, "{core_move:_}", "{dynamite}", (hit|miss|strong|weak|succeed|success|fail|roll|rolling)]

expansion_rules:
  power_anywhere: (power [(of|is)] {signed_power:power}|{signed_power:power} power|plus {0..20:power}|{negative_power:power})
