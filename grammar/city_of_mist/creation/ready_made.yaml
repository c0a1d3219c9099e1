# A crew for a table that wants to begin at once, as a cast file. Names and tags sound unlike each other.
crew_theme:
  name: The Night Bureau
  identity: We take the cases that nobody else believes
  power_tags: [rented office, cabinet of clippings, friendly coroner]
  weakness_tags: [overdue bills]
characters:
  - name: Marian
    mythos: Ariadne, who knows the way out
    logos: an archivist at city hall
    themes:
      - {name: The Thread, themebook: Relic, mystery: "Where does the thread end?", power_tags: [unbreakable twine, finds the exit, tripwire], weakness_tags: [tangles easily]}
      - {name: Archivist, themebook: Routine, identity: Every record deserves a reader, power_tags: [public records, speed reading, basement passkey], weakness_tags: [strict supervisor]}
      - {name: Jilted, themebook: Defining Event, identity: I will never be left behind again, power_tags: [spots a liar, self reliant, packed suitcase], weakness_tags: [slow to trust]}
      - {name: Patient Mind, themebook: Personality, identity: Every puzzle has an answer, power_tags: [methodical, calm voice, perfect memory], weakness_tags: [overthinks]}
  - name: Conrad
    mythos: Talos, the bronze guardian
    logos: a night watchman at the docks
    themes:
      - {name: Bronze Body, themebook: Bastion, mystery: "Who built me?", power_tags: [metal skin, immovable, shields a friend], weakness_tags: [weak ankle]}
      - {name: Furnace, themebook: Expression, mystery: "What feeds this fire?", power_tags: [scalding grip, hurls boulders, fierce glow], weakness_tags: [overheats]}
      - {name: Watchman, themebook: Training, identity: Nobody gets hurt on my shift, power_tags: [keen hearing, heavy flashlight, harbor gossip], weakness_tags: [short of sleep]}
      - {name: Young Daughter, themebook: Defining Relationship, identity: She comes first, power_tags: [reason to live, gentle manner, school parents], weakness_tags: [home by morning]}
  - name: Imogen
    mythos: a selkie, far from the sea
    logos: a nightclub singer
    themes:
      - {name: Sealskin, themebook: Adaptation, mystery: "Who hid my first skin?", power_tags: [changes shape, breathes underwater, slippery], weakness_tags: [dries out]}
      - {name: Sea Fog, themebook: Subversion, mystery: "What calls from the harbor?", power_tags: [veil of vapor, muffled footsteps, luring melody], weakness_tags: [smells of salt]}
      - {name: Undertow, themebook: Mobility, mystery: "Where is home?", power_tags: [swift swimmer, travels by drains, sudden dive], weakness_tags: [clumsy ashore]}
      - {name: Singer, themebook: Routine, identity: The show always goes on, power_tags: [stage presence, wealthy admirers, backstage rumors], weakness_tags: [easily recognized]}
  - name: Tobias
    mythos: Reynard the fox
    logos: a lawyer who was struck off
    themes:
      - {name: Fox Tricks, themebook: Subversion, mystery: "Who is fooling me?", power_tags: [false trail, borrowed face, nimble fingers], weakness_tags: [must gloat]}
      - {name: Wild Nose, themebook: Divination, mystery: "What is hunting me?", power_tags: [follows a scent, senses traps, night vision], weakness_tags: [dogs hate him]}
      - {name: Lawyer, themebook: Training, identity: Everyone deserves a defense, power_tags: [cross examination, legal loopholes, former clients], weakness_tags: [bad reputation]}
      - {name: Last Luxuries, themebook: Possessions, identity: Never look poor, power_tags: [tailored suit, vintage roadster, hidden cash], weakness_tags: [creditors]}
  - name: Priscilla
    mythos: the banshee, who cries before a death
    logos: a paramedic
    themes:
      - {name: The Wail, themebook: Expression, mystery: "Can a death be called off?", power_tags: [shattering scream, chill of dread, carrying whisper], weakness_tags: [loses her voice]}
      - {name: Omens, themebook: Divination, mystery: "Who tells me the names?", power_tags: [foresees danger, talks to ghosts, reads last moments], weakness_tags: [unwanted visions]}
      - {name: Paramedic, themebook: Training, identity: I treat anyone, power_tags: [first aid, steady nerves, ambulance driving], weakness_tags: [always on call]}
      - {name: Missing Brother, themebook: Mission, identity: I will bring him home, power_tags: [relentless, street informants, worn photograph], weakness_tags: [chases false hope]}
  - name: Gideon
    mythos: the Sandman, bringer of dreams
    logos: a retired detective
    themes:
      - {name: Dream Sand, themebook: Relic, mystery: "Whose dream is this City?", power_tags: [sleeping dust, enters dreams, blinding handful], weakness_tags: [pouch runs low]}
      - {name: Detective, themebook: Training, identity: No case is ever closed, power_tags: [crime scenes, interrogation, precinct friends], weakness_tags: [stiff knees]}
      - {name: Old Kit, themebook: Possessions, identity: Old tools work best, power_tags: [service revolver, expired badge, handcuffs], weakness_tags: [out of date]}
      - {name: Gruff Kindness, themebook: Personality, identity: Look after the young ones, power_tags: [seen it all, dry humor, fatherly advice], weakness_tags: [set in his ways]}
