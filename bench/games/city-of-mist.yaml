# Model-written and model-labelled.
cast:
  players: [Ann, Ben, Cleo, Dev, Erin]
  characters:
    - name: Rose
      player: Ann
      themes:
        - {name: Prophet, kind: mythos, power_tags: [second sight, dream diary, smells a lie], weakness_tags: [ignored]}
        - {name: Reporter, kind: logos, power_tags: [sharp eyes, press pass, police sources], weakness_tags: [nosy]}
        - {name: Inheritance, kind: logos, power_tags: [old revolver, long coat, skeleton key], weakness_tags: [jammed]}
        - {name: Dogged, kind: logos, power_tags: [tireless, hard stare, strong coffee], weakness_tags: [bitter]}
    - name: Jack
      player: Ben
      themes:
        - {name: Frost, kind: mythos, power_tags: [freezing touch, ice wall, snow blind], weakness_tags: [melts]}
        - {name: Storm, kind: mythos, power_tags: [rides the wind, light feet, thunderclap], weakness_tags: [never still]}
        - {name: Taxi, kind: logos, power_tags: [back streets, yellow cab, good listener], weakness_tags: [owes money]}
        - {name: Family, kind: logos, power_tags: [spare room, wise words, home cooking], weakness_tags: [overprotective]}
    - name: Omar
      player: Cleo
      themes:
        - {name: Trickster, kind: mythos, power_tags: [borrowed face, silver tongue, lucky coin], weakness_tags: [too proud]}
        - {name: Spider, kind: mythos, power_tags: [climbs walls, soft steps, silk thread], weakness_tags: [fears birds]}
        - {name: Storyteller, kind: mythos, power_tags: [tall tales, holds a crowd, old songs], weakness_tags: [talks too much]}
        - {name: Pawn shop, kind: logos, power_tags: [knows the price, odd stock, regular customers], weakness_tags: [stolen goods]}
    - name: Hana
      player: Dev
      themes:
        - {name: Dragon, kind: mythos, power_tags: [dragon breath, scaled skin, iron fist], weakness_tags: [hot temper]}
        - {name: Paramedic, kind: logos, power_tags: [field medic, steady hands, ambulance], weakness_tags: [double shifts]}
        - {name: Boxer, kind: logos, power_tags: [quick reflexes, left hook, takes a punch], weakness_tags: [glass jaw]}
        - {name: Grandmother, kind: logos, power_tags: [herbal tea, temple bells, patience], weakness_tags: [family duty]}
    - name: Victor
      player: Erin
      themes:
        - {name: Midas, kind: mythos, power_tags: [golden touch, senses greed, heavy crown], weakness_tags: [always hungry]}
        - {name: Treasury, kind: mythos, power_tags: [deep pockets, hidden vault, glittering bait], weakness_tags: [draws thieves]}
        - {name: Banker, kind: logos, power_tags: [reads the ledger, city hall friends, fine suit], weakness_tags: [bad knee]}
        - {name: Widower, kind: logos, power_tags: [nothing to lose, wedding ring, quiet house], weakness_tags: [grieving]}
  crew_theme: {name: The Agency, kind: logos, power_tags: [dusty office, case files, night line], weakness_tags: [unpaid rent]}
first: [give Rose bruised three]
commands:
  - {say: investigate power two, intent: make_move, slots: {move: investigate, power: 2}}
  - {say: face danger power zero, intent: make_move, slots: {move: face_danger, power: 0}}
  - {say: give Rose bruised two, intent: give_status, slots: {name: Rose, status: bruised, tier: 2}}
  - {say: convince power three, intent: make_move, slots: {move: convince, power: 3}}
  - {say: Omar sneaks around power one, intent: make_move, slots: {name: Omar, move: sneak_around, power: 1}}
  - {say: go toe to toe power minus one, intent: make_move, slots: {move: go_toe_to_toe, power: -1}}
  - {say: hit with all you've got power four, intent: make_move, slots: {move: hit_with_all_youve_got, power: 4}}
  - {say: Hana changes the game power two, intent: make_move, slots: {name: Hana, move: change_the_game, power: 2}}
  - {say: take the risk power one, intent: make_move, slots: {move: take_the_risk, power: 1}}
  - {say: 'Rose investigates with sharp eyes and press pass, against nosy', intent: make_move, slots: {name: Rose, move: investigate, tags: [sharp eyes, press pass], hindering: [nosy]}}
  - {say: Rose investigates with second sight, intent: make_move, slots: {name: Rose, move: investigate, tags: [second sight]}}
  - {say: Jack goes toe to toe with freezing touch and ice wall, intent: make_move, slots: {name: Jack, move: go_toe_to_toe, tags: [freezing touch, ice wall]}}
  - {say: Jack faces danger with light feet, intent: make_move, slots: {name: Jack, move: face_danger, tags: [light feet]}}
  - {say: Omar sneaks around with soft steps and borrowed face, intent: make_move, slots: {name: Omar, move: sneak_around, tags: [soft steps, borrowed face]}}
  - {say: 'Omar convinces with silver tongue, against too proud', intent: make_move, slots: {name: Omar, move: convince, tags: [silver tongue], hindering: [too proud]}}
  - {say: Hana hits with all she's got with iron fist and dragon breath, intent: make_move, slots: {name: Hana, move: hit_with_all_youve_got, tags: [iron fist, dragon breath]}}
  - {say: 'Hana takes the risk with quick reflexes, steady hands and field medic', intent: make_move, slots: {name: Hana, move: take_the_risk, tags: [quick reflexes, steady hands, field medic]}}
  - {say: Victor changes the game with deep pockets and city hall friends, intent: make_move, slots: {name: Victor, move: change_the_game, tags: [deep pockets, city hall friends]}}
  - {say: 'Victor investigates with reads the ledger, against bad knee', intent: make_move, slots: {name: Victor, move: investigate, tags: [reads the ledger], hindering: [bad knee]}}
  - {say: Rose convinces with hard stare and old revolver, intent: make_move, slots: {name: Rose, move: convince, tags: [hard stare, old revolver]}}
  - {say: give Jack wounded three, intent: give_status, slots: {name: Jack, status: wounded, tier: 3}}
  - {say: give Hana scared one, intent: give_status, slots: {name: Hana, status: scared, tier: 1}}
  - {say: Omar takes exhausted two, intent: give_status, slots: {name: Omar, status: exhausted, tier: 2}}
  - {say: reduce Rose's bruised by one, intent: reduce_status, slots: {name: Rose, status: bruised, by: 1}}
  - {say: what are Rose's statuses, intent: ask_statuses, slots: {name: Rose}}
  - {say: how many clues does Rose have, intent: ask_banked, slots: {resource: clues, name: Rose}}
  - {say: Rose spends a clue, intent: spend_resource, slots: {name: Rose, amount: 1, resource: clues}}
  - {say: Jack spends two juice, intent: spend_resource, slots: {name: Jack, amount: 2, resource: juice}}
  - {say: burn old revolver, intent: burn_tag, slots: {tags: [old revolver]}}
  - {say: what are Victor's tags, intent: read_tags, slots: {name: Victor, which: all}}
  - {say: mark attention on Reporter, intent: mark_attention, slots: {theme: Reporter, amount: 1}}
  - {say: mark fade on Frost, intent: mark_decay, slots: {track: fade, theme: Frost, amount: 1}}
  - {say: Hana rolls Mythos, intent: make_move, slots: {name: Hana, move: mythos}}
  - {say: put the spotlight on Victor, intent: move_spotlight, slots: {name: Victor}}
  - {say: start downtime, intent: begin_montage}
  - {say: what is a weak hit, intent: look_up, slots: {topic: hit}}
  - {say: what are my odds at power two, intent: ask_move_odds, slots: {power: 2}}
  - {say: undo, intent: undo}
  - {say: where are we, intent: where_are_we}
  - {say: roll two d six plus three, intent: roll_dice, slots: {count: 2, sides: 6, plus: 3}}
whole:
  dice: [4, 5, 3, 3, 6, 2, 5, 5]
  lines:
    - Dana and Marcus.
    - Hey Lantern, terse mode.
    - Hey Lantern, quick start.
    - Hey Lantern, start the session.
    - Hey Lantern, investigate power two.
    - Hey Lantern, spend a Clue.
    - Hey Lantern, take a note, the judge keeps a second ledger.
    - Hey Lantern, pass the spotlight.
    - Hey Lantern, sneak around power one.
    - Hey Lantern, add a story tag, thick fog.
    - Hey Lantern, face danger power zero.
    - Hey Lantern, convince power three.
    - Undo.
    - Hey Lantern, start downtime.
    - Hey Lantern, roll the credits.
    - Hey Lantern, stop for tonight.
