# Model-written and model-labelled.
cast:
  children: [Mia, Theo, Priya, Sam]
  cloud: lamps moving through the orchard
commands:
  - {say: stay in the shadows, intent: stay}
  - {say: disperse the cloud, intent: disperse}
  - {say: Theo stays in the shadows, intent: stay, slots: {child: Theo}}
  - {say: Priya disperses the Cloud, intent: disperse, slots: {child: Priya}}
  - {say: I'll stay hidden, intent: stay}
  - {say: I want to disperse the Cloud, intent: disperse}
  - {say: read the Board, intent: ask_board}
  - {say: which boxes are marked, intent: ask_board}
  - {say: add a marker to box three, intent: add_marker, slots: {boxes: [3]}}
  - {say: remove the marker from box five, intent: remove_marker, slots: {boxes: [5]}}
  - {say: pass the dice to Theo, intent: pass_dice, slots: {child: Theo}}
  - {say: who has the dice, intent: ask_holder}
  - {say: I reveal myself, intent: reveal}
  - {say: what is the Overtone, intent: ask_overtone}
  - {say: what is the Cloud, intent: ask_cloud}
  - {say: what are my odds, intent: ask_odds}
  - {say: what is a Stymie, intent: look_up, slots: {topic: stymie}}
  - {say: list the Morales, intent: ask_cards, slots: {card: morale}}
  - {say: read the Mysteries, intent: ask_cards, slots: {card: mystery}}
  - {say: use a Heroic Feat, intent: use_feat}
  - {say: end the Phase, intent: end_phase}
  - {say: start a new Phase, intent: start_phase}
  - {say: the Thunder is a storm over the harbour, intent: set_thunder, slots: {text: a storm over the harbour}}
  - {say: undo, intent: undo}
  - {say: where are we, intent: where_are_we}
  - {say: what can I say, intent: what_can_i_say}
whole:
  dice: [5, 2, 3, 1, 6, 5, 4, 1, 2, 1, 2, 1]
  lines:
    - Maya, Oliver and Josh.
    - The war is coming.
    - Soldiers searching the barn.
    - Nothing at all.
    - Hey Lantern, stay in the shadows.
    - Hey Lantern, read the Board.
    - Repeat.
    - Hey Lantern, disperse the Cloud.
    - Hey Lantern, use a Heroic Feat.
    - Glum.
    - Yes.
    - Hey Lantern, disperse the Cloud.
    - Who left the window open?
