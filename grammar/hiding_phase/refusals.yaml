# Why a command was not carried out, or what it still needs, by the reason that the rules give.
which_children: Who are the Children?
no_children: A game needs at least one Child.
too_many_children: I can keep {most} Children at most.
who_gets_dice: 'I know no Child called {name}. Who gets the dice: {children}?'
who_joins: What is the new Child called?
last_child: '{child} is the last Child. To stop, say "let''s stop for tonight".'
which_threat: What is the {threat}?
another_cloud: 'Make the Cloud "{text}" from now on?'
which_tones: What are the two Tones called?
which_tone_name: What shall I call that Tone?
two_tones: There must be two Tones, with different names. Nothing changed.
unknown_tone: The Tones are {first} and {second}. Nothing changed.
phase_under_way: This Phase is not over. Clear the Board and start another?
not_dispersed: By the book, the dice go back only after Dispersing the Cloud. End the Phase anyway?
throw_faces: Throw the {first} die on the Board. What does it show?
throw_two_faces: Throw both dice. What do {first} and {second} show?
same_die_twice: I heard {first} twice. If the second die was {second}, say "{second}".
which_other_face: What does the {tone} die show?
which_landing: Where did the {tone} die land? Say a box, or "off the Board".
impossible_landing: There is no box {box}. Say one to six, or "off the Board". Where did it land?
which_box: Which box?
already_marked: Box {box} is already marked. Nothing changed.
not_marked: Box {box} has no marker. Nothing changed.
which_new_feat: What is {child}'s Heroic Feat called?
which_feat_name: What shall I call that Feat?
which_of_the_feats: 'Which Feat: {feats}?'
has_that_feat: '{child} has that Feat already.'
no_feats: '{child} has no named Heroic Feat.'
no_such_feat: '{child} has no Feat called {name}. Nothing changed.'
who_is_freed: Who is freed?
no_captives: I have nobody down as captured. Nothing changed.
not_a_captive: I don't have {child} down as captured. Record a rescue anyway?
countdown_length: I can count down from one second to five minutes.
that_mystery: 'Is that for the newest Mystery, "{text}"?'
which_morale: What lesson goes on the Morale card?
which_mystery: What stays unexplained, for the Mystery card?
no_cards: No {card} has been written yet.
no_such_card: There is no {card} {place}; I have {count}.
words:
  what box: A box
  card morale: Morale
  card mystery: Mystery
