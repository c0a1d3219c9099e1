# Look-ups about the game as a whole and its cards. Each page is two short sentences, and names its source.
topics:
  city_of_mist:
    said: [city of mist, this game, mist]
    pages:
      - outside: a detective game about ordinary people in whom legends have woken. The Mist hides those legends from everyone else.
  safety:
    said: [x card, rule zero, safety]
    pages:
      - ruling: saying "X card" stops me at once, and nobody asks why. Say "erase" and the words to wipe a dictated detail for good.
  master_of_ceremonies:
    said: [mc, m c, master of ceremonies]
    pages:
      - book: the MC sets each scene, passes the spotlight, and answers a miss with a move. The MC has the last word on which tags apply.
  rift:
    said: [rift]
    pages:
      - outside: a person in whom a Mythos has woken. Every player's character is one.
  series:
    said: [series, series concept, crew concept, crew concepts, crew]
    pages:
      - book: the characters already know each other and work together. Agree on who they are, and on what their City is like.
      - book: a crew might be amateur sleuths, a company's staff, foes of a conspiracy, dabblers or survivors. Or a gang, vigilantes, gods, an order, or hired professionals.
      - book: the City might be of the thirties, the eighties or today, real or invented. Its Mist can be mystical or realistic.
  character_creation:
    said: [character creation, creation, limits]
    pages:
      - book: choose a Mythos and a Logos, then four themes, with at least one of each kind.
      - book: each theme gets three power tags, one weakness, and a Mystery or an Identity. One theme may take one more of each tag.
      - ruling: I ask before going over a limit, and "yes" overrules it. "Check the sheets" lists what differs.
  mythos:
    said: [mythos, mythos theme]
    pages:
      - book: the legend that has woken in a character, from any tale at all. Mythos themes are its powers, and each has a Mystery.
  logos:
    said: [logos, logos theme]
    pages:
      - book: a character's everyday self. Logos themes are ordinary skills, traits, belongings and allies, and each has an Identity.
  theme:
    said: [theme, theme card]
    pages:
      - book: one side of a character, with power tags, a weakness, and a Mystery or an Identity. A character has four.
  themebook:
    said: [themebook, theme book]
    pages:
      - book: a set of questions whose answers become a theme's tags. Answer its first power tag question and two others, none twice.
      - ruling: I don't have those questions, only the names. Say "list the themebooks".
  awareness:
    said: [awareness, level of awareness, touched, borderliner, legendary]
    pages:
      - book: of four themes, a Touched character has one Mythos theme, a Borderliner two, and a Legendary character three.
  tag:
    said: [tag]
    pages:
      - book: a short description, usually one to three words, of one quality, skill, thing or ally.
  power_tag:
    said: [power tag]
    pages:
      - book: something useful, which adds one Power when it directly helps a move. A theme starts with three.
  weakness_tag:
    said: [weakness tag, weakness]
    pages:
      - book: something limiting, which costs one Power when invoked and earns its theme one Attention. A theme starts with one.
  broad_tag:
    said: [broad tag, broad power tag]
    pages:
      - book: a power tag that would help in all sorts of situations. A character may have only one.
  extra_tags:
    said: [extra tag]
    pages:
      - book: one theme of a new character may take a fourth power tag, along with a second weakness.
  mystery:
    said: [mystery, mysteries]
    pages:
      - book: the question that drives a Mythos theme. Finding answers earns Attention; passing them up marks Fade.
  identity:
    said: [identity, identities]
    pages:
      - book: the belief at the heart of a Logos theme. A sacrifice for it earns Attention; acting against it marks Crack.
  crew_theme:
    said: [crew theme]
    pages:
      - book: what the crew shares, with three power tags, one weakness, and a Mystery or an Identity. Its power tags burn when used.
  extra_theme:
    said: [extra theme]
    pages:
      - book: a theme whose power tags burn when used, and come back in a Montage. A crew earns one by reaching its goal.
      - outside: it stands for an ally, a thing or a place, and does not count among a character's four themes.
  crew_relationships:
    said: [crew relationship]
    pages:
      - book: take turns to offer a crewmate a relationship from one of your themebooks. If they accept, you alone gain its Help or Hurt point.
  day_in_the_life:
    said: [day in the life]
    pages:
      - book: a short, easy first session. The MC names a time of an ordinary day, and everyone says where their character is.
tutorial:
  - You are a crew of investigators, each an ordinary person with a legend inside. One of you, the MC, runs the City. I keep the cards and roll the dice.
  - A character has four themes. Mythos themes are legendary, and Logos themes are everyday. Each has power tags and a weakness. Ask "what are my tags".
  - To act, describe it, then name a move and the tags that help. Say "investigate with", and your tags. Or give the total, as in "investigate power two".
  - I roll two dice and add your Power. Six or less is a miss, seven to nine a hit with a catch, and ten or more a strong hit.
  - Statuses are conditions, with a tier from one to six. Say "give", a name, then "bruised two". To resist one, say "face danger".
  - Investigating earns Clues, which buy answers. Changing the Game earns Juice, which buys story tags and statuses.
  - Using a weakness earns its theme Attention, and three Attention improve it. Neglect a Mystery or betray an Identity three times, and the theme is lost.
  - At any time, say "undo", "repeat", "where are we" or "what can I say". Ask about any rule, as in "what is Juice". "X card" stops everything.
