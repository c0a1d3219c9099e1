# Look-ups on the cinematic moves and growth. Each page names its source.
topics:
  cinematic_moves:
    said: [cinematic move, cinematic moves]
    pages:
      - book: there are four, and none is rolled. They are the Voiceover Monologue, Flashback, Montage, and Geek Out During Credits.
  session_structure:
    said: [session structure, cutscene, cutscenes]
    pages:
      - book: a session runs from a Voiceover Monologue to the credits, through scenes, downtime and cutscenes. In a cutscene the MC shows a mood, an omen, or something the players don't know.
  voiceover:
    said: [voiceover, voice over, voiceover monologue, monologue]
    pages:
      - book: each session opens with one player speaking their character's mind, to set the mood.
      - ruling: it earns nothing. I remember who gave it, and ask before allowing a second.
  flashback:
    said: [flashback, flashbacks]
    pages:
      - book: once a session, tell of something in the past. It can bring one Clue, one Juice, or a move made back then.
      - ruling: each character has one. A session lasts until you say "let's stop for tonight".
  montage:
    said: [montage, downtime, montage move]
    pages:
      - book: in downtime each character picks one activity. It can mark Attention, recover burnt tags, or reduce statuses.
      - outside: working the case brings three Clues, and preparing three Juice. Exploring a Mythos brings Attention and one Clue.
      - ruling: resting lowers each ongoing status by one tier. The MC may name a status and a number instead.
  credits:
    said: [geek out, geek out during credits, credits, session end]
    pages:
      - book: every session closes with talk of how the characters and crew have changed. It can mark crew Attention, recover crew tags, and bring Help or Hurt points.
      - outside: each player may take crew Attention or one crew tag, and also one Help or Hurt point with a crewmate.
  attention:
    said: [attention, attention track]
    pages:
      - book: a theme gains it from its weakness tags, from a Montage, from answers to its Mystery, or a sacrifice for its Identity. A full track resets, and earns an improvement.
      - ruling: the track has three boxes. The sheet doesn't give its length.
  improvement:
    said: [improvement, improvements, theme improvement]
    pages:
      - book: pick a new power tag, an improvement from the themebook, or a reset of Fade or Crack. Or else add, remove or rewrite a weakness tag.
      - ruling: I don't have the themebooks, so I keep an improvement's name, and you apply it.
  fade:
    said: [fade]
    pages:
      - book: a Mythos theme takes one when you pass up answers to its Mystery. With the third, the theme is replaced.
  crack:
    said: [crack]
    pages:
      - book: a Logos theme takes one when you go against its Identity. With the third, the theme is replaced.
  hard_choice:
    said: [hard choice, make a hard choice, fade and crack]
    pages:
      - book: passing up answers to a Mystery marks Fade, and going against an Identity marks Crack. Three marks cost you the theme.
  losing_a_theme:
    said: [losing a theme, replacing a theme, lost theme, theme replacement]
    pages:
      - book: its tags and improvements go, and you gain a Nemesis and Build-Up. A nascent theme of the other type takes its place.
      - book: losing your last Logos theme makes you an Avatar instead, and your last Mythos theme a Sleeper. A crew theme brings Help and Hurt points, not Build-Up.
      - ruling: a lost Extra theme is not replaced. Each character gets the full points for a shared theme.
  nemesis:
    said: [nemesis]
    pages:
      - book: it is trouble that comes of losing a theme. It stays away until the next session.
  build_up:
    said: [build up, build up points, buildup]
    pages:
      - book: a lost theme brings one for each tag after its third, and one for each theme improvement. Five earn a Moment of Evolution.
      - ruling: weakness tags count too. Points beyond five carry over.
  nascent_theme:
    said: [nascent theme, nascent themes, nascent]
    pages:
      - book: it starts with a single power tag, and gains a second with its first Attention. Its first full track brings a third, and makes it a standard theme.
  evolution:
    said: [moment of evolution, moments of evolution, evolution]
    pages:
      - book: five Build-Up earn one, and the track resets. Pick it from your character card, never the same one twice.
      - ruling: the sheet doesn't list them, so I keep your words, and you apply them.
  avatar:
    said: [avatar]
    pages:
      - book: it is what a character becomes on losing their last Logos theme. The sheet says no more, so the MC decides.
  sleeper:
    said: [sleeper]
    pages:
      - book: it is what a character becomes on losing their last Mythos theme. The sheet says no more, so the MC decides.
  seasons:
    said: [season premiere, season finale, season]
    pages:
      - book: a new great goal is a Season Premiere, and brings a nascent crew theme. Reaching it is the Finale, and brings a nascent Extra theme.
      - ruling: the crew keeps the themes that it already has.
