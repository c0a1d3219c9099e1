# Look-ups. Each page is two short sentences at most, and names its source: the book, or a house ruling.
topics:
  rule_zero:
    said: [rule zero, x card, safety]
    pages:
      - book: anything described must be fine with everyone. If one person objects, change it without arguing.
      - ruling: saying "X card" or "Rule Zero" stops me at once. I can then erase the detail for good.
  length:
    said: [game length, playing time]
    pages:
      - book: two to five players tell one story, over two or three evenings.
  equipment:
    said: [equipment, materials]
    pages:
      - book: six dice, a token, paper and pencils. With me you need none of those, though you may roll your own dice.
  classic:
    said: [classic play, classic setup]
    pages:
      - book: everyone shares one Touched One, and speaks for them on their own turn. The story starts today, in your city.
      - ruling: there is one sheet, so Unease, Neurosis and Loved Ones are shared. One Key ends the Epilogue.
  troupe:
    said: [troupe play, troop play]
    pages:
      - book: each player has their own Touched One, best as strangers. All share one Catalyst Event and one place on the Path.
  setting:
    said: [alternate setting, alternate settings, settings]
    pages:
      - book: you may agree on another age and place. Keep it vague, and decide whether the Touched Ones live there.
  touched_one:
    said: [touched one]
    pages:
      - book: a protagonist, an ordinary person with a name, a profession and three Loved Ones.
  loved_one:
    said: [loved one]
    pages:
      - book: one of three living people whom a Touched One truly cares about. They suffer the Dark Moments.
      - book: an action that involves a Loved One gets one more die.
  catalyst:
    said: [catalyst event, good catalyst]
    pages:
      - book: the one event that starts everyone's story. It is ordinary, distant, recent and vague, and the less said the better.
      - book: someone must also ask each Touched One to do something about it. Curiosity is not enough, but you may refuse.
  path:
    said: [path, chapters, chapter, map]
    pages:
      - book: there are five Chapters, Illusion, Rumors, Descent, Horror and the Epilogue. A Key or No Easy Way Out moves everyone on.
  station:
    said: [stations, station card, station]
    pages:
      - book: each Chapter has one Station, which gives new Shadows their theme. In Chapters two to four, a die picks among three.
      - ruling: a Chapter's first Shadow follows the newest Station. Later ones may follow any that has been revealed.
  malkuth:
    said: [malkuth]
    pages:
      - book: the first Station. Its Shadows feel wrong for no reason that anyone could give.
  key:
    said: [keys, chapter key, chapter keys, turning the key, key]
    pages:
      - book: a deed that ends a Chapter, read as loosely as you like. When all agree it has happened, everyone moves on at once.
      - ruling: only one Key turns in a Moment, unless you insist on an Epilogue Key. That Moment's Menace roll uses the new Chapter.
  menace:
    said: [menace, menace die, menace roll, creeping menace]
    pages:
      - book: it rolls after each Moment, and moves closer on the Chapter's number or less. Reaching you starts a Dark Moment.
      - book: each miss raises its face by one, and at six any odd roll moves it too. After reaching you it starts over.
      - ruling: it starts one step before Chapter one, and rolls against your Chapter, not its own. It never rolls after a Dark Moment.
  moment:
    said: [moment, moments, turn, turns]
    pages:
      - book: one player's scene, taken in turn. It ends when place, time or focus changes, and needs at least one Shadow.
      - ruling: turns follow the order in which names were given, unless you move someone. I remind you once of a missing Shadow, and you may overrule me.
  framing:
    said: [framing, framing a moment]
    pages:
      - book: say where your Touched One is, when, and who else is there. Add a smell, colour, sound or feeling on the skin.
  narration:
    said: [narration, describing, playing a moment, non touched character, non touched characters]
    pages:
      - book: only you speak for your Touched One. Anyone describes scenery and other people, but others answer those you talk to.
      - book: describe only what a Touched One can perceive. Keep it ordinary, unless there is enough separation.
  questions:
    said: [answering questions, mysteries, clues, investigation]
    pages:
      - book: no dice give answers, since this is horror and not a puzzle. Say the first simple, obvious thing.
  shadow:
    said: [shadow, good shadow, new shadows]
    pages:
      - book: a concrete sign of the Evil, such as a sensation, thing, place, person, rumour or event. Every Moment needs one.
      - book: a Moment may add only one new Shadow, and a Chapter's first Moment must. All of them point to one Evil.
      - book: small, bodily, repeatable things work best. Moods and random accidents work badly.
      - ruling: I can't hear a Shadow return, so tell me, as in "red shoes again". A Chapter's first Moment is the next one framed.
  separation:
    said: [degree of separation, degrees of separation, separation]
    pages:
      - book: horrors need distance, by being second-hand, unreliable, far away or long ago. Chapter one needs two of these, Chapter two one.
      - book: from Chapter three none is needed. A Touched One's own deeds, and what they uncover, never need any.
      - ruling: Dark Moments need the same separation as their Chapter.
  dark_moment:
    said: [dark moment, dark moments, victim]
    pages:
      - book: an extra scene, in which a random Victim plays a Loved One. It ends as a Shadow reaches them, leaving a scar.
      - book: a Loved One never rolls and never dies. They succeed at everything, except where Shadows are involved.
      - book: if every Loved One is broken, you reveal one detail of the Evil instead. It becomes a Shadow.
      - ruling: it uses nobody's turn, and no Menace roll follows. Players who have turned their Key can still be the Victim.
      - ruling: the Victim may choose another of their own Loved Ones, unless that one is broken.
  scar:
    said: [scar, scarring, despondent, frantic, broken]
    pages:
      - book: a Dark Moment leaves a Loved One despondent in Chapters one and two, frantic in three and four, broken in five.
      - ruling: a scar always gets at least one step worse. The broken are never chosen again.
  rolls:
    said: [action roll, action rolls, taking action, rolls, rolling, roll, actions]
    pages:
      - book: roll when opposed, or when something hard could go badly. First the others say what failure will cost.
      - book: your highest die must beat as many dice as the Chapter's number. The higher it is, the better you do.
      - ruling: ties fail, and only the other side's dice count against you. I assume that an action is humanly possible.
  pool:
    said: [pool, dice pool, pool dice]
    pages:
      - book: one die each if it's humanly possible, is your profession, involves a Loved One, or risks No Easy Way Out.
      - ruling: the four add up, and with none you fail. With real dice, just tell me the highest.
  cooperation:
    said: [cooperation, helping, cooperating]
    pages:
      - book: other Touched Ones may help before a roll, and the best die of all counts. Anyone else's help adds no dice.
      - ruling: helpers roll their whole pool, and the leader pays any Unease. It needs Troupe play.
  competition:
    said: [competition, competing, tie, ties, reroll, forced reroll]
    pages:
      - book: rival Touched Ones roll their pools, and the highest die wins. On a tie all fail, and the Moment ends.
      - book: once for each roll, anyone may force a reroll. It costs every rival one Unease.
      - ruling: no Chapter dice are rolled, and Unease can't buy the win.
      - ruling: each Touched One who helps the first rival adds one die to that pool.
  unease:
    said: [unease, unease rating, failure]
    pages:
      - book: take one Unease to turn a failure into a win. At three it resets, and brings a line of Neurosis.
      - ruling: it can buy a roll with no dice, or avert death, but never bends the four truths. A failure stays open until you answer.
  true_unease:
    said: [true unease]
    pages:
      - book: Unease also rises when a Touched One truly doubts their sanity or is overwhelmed. Ask the player whether they mean it.
  neurosis:
    said: [neurosis, neurosis card, neuroses, neurosis cards, forcing]
    pages:
      - book: a random card of three lines, one more each time Unease reaches three. Once a Moment, anyone may force the current line.
      - book: you can't resist, but you agree how it looks. After the third line comes No Easy Way Out.
      - ruling: it is forced once a Moment in all, not once by each player. You may redraw a card you don't want.
  no_easy_way_out:
    said: [no easy way out, death, dying]
    pages:
      - book: a Touched One facing lasting defeat fades to black and survives. The next Chapter begins, with their player as Victim.
      - ruling: the Chapter changes before the scar, and the Menace is not reset. It rolls once after the Dark Moment.
      - ruling: from Chapter four it breaks a Loved One. I warn you when you ask the odds, and before you accept such a failure.
      - ruling: in the Epilogue it counts as a Key, after its Dark Moment. It is direct action only if that was being tried.
  truths:
    said: [four truths, truths, universal truths, truths about shadows]
    pages:
      - book: no one believes you, violence solves nothing, magic does not work, and the Shadows are alien. No roll changes these.
  no_one_believes:
    said: [no one believes you]
    pages:
      - book: only other Touched Ones will believe you, whatever you roll. Anyone forced to face the proof breaks.
  violence:
    said: [violence, violence is never a solution]
    pages:
      - book: violence may buy a little time or an opening. Whatever you roll, it never stops the Evil or its Shadows.
  magic:
    said: [magic, magic does not work]
    pages:
      - book: magic does not work, whatever you roll. Even in a world that has it, the Evil ignores it.
  alien:
    said: [evil, shadows are alien]
    pages:
      - book: the Evil casts every Shadow. Whatever you roll, it can't be understood, persuaded, bargained with or predicted.
  epilogue:
    said: [epilogue, last chapter, direct action, epilogue keys]
    pages:
      - book: each Touched One turns one Key, by fleeing, direct action, or nearing a discovery. Their later turns are skipped.
      - book: when all have turned a Key, one die decides the ending. Each direct action adds one.
      - ruling: trying is enough for direct action, but fleeing must succeed.
  describing_the_evil:
    said: [describing the evil, rules of description]
    pages:
      - book: of the Evil's looks, tell only the human parts, or what it is unlike. Smell, sound, movement and touch are free.
  endings:
    said: [endings, end of all evil, grim ending, empty victory]
    pages:
      - book: roll one die, plus one for each direct action. Up to six, the Evil wins; from seven, it is only delayed.
  fates:
    said: [fate, end of all innocence, deep scars, tortured life, lure of darkness, fates worse than death]
    pages:
      - book: each player chooses or rolls a fate. One or two is The Easy Way Out, an end to life.
      - book: Fates Worse than Death, on a three, is a mind lost or owned.
      - book: The Lure of Darkness, on a four, is joining the Evil.
      - book: A Tortured Life, on a five, is being haunted for good.
      - book: Deep Scars, on a six, is staying whole but set apart.
tutorial:
  - >-
    This is a story you tell together, about an ordinary person whose world slowly goes wrong.
    That person is the Touched One. I keep the rules and the dice; you make up everything else.
  - >-
    Talk freely: I act only when you begin with my name. Just after I ask something, you can simply answer.
    "Undo" takes anything back, and "where are we" always works.
  - >-
    Everything described must be fine with everyone. If it isn't, say my name and "X card".
    I'll stop at once, and nobody asks why.
  - >-
    You take turns at scenes called Moments. Say where the Touched One is, when, and who is there.
    The others play everyone else. When the scene is done, tell me "end the moment".
  - >-
    Every Moment needs a Shadow: one small, concrete thing that feels wrong. Say "add a shadow, red shoes".
    You may add one each Moment, or bring one back with "red shoes again".
  - >-
    At first, keep things ordinary. Horrors need Degrees of Separation: they are second-hand, unreliable,
    far away or long ago. Chapter one needs two of those, Chapter two needs one, and later none.
  - >-
    Four truths hold, whatever you roll. No one believes you about the Shadows. Violence never stops them.
    Magic does not work. And they are alien: you can't understand them, or bargain with them.
  - >-
    When something is opposed or risky, agree what failure costs, then say "roll".
    Add "with my profession", "with a Loved One" or "with my life at stake" for more dice.
  - >-
    You will fail often. You can always take one Unease to win instead, but every third point brings
    a Neurosis. If you face death, there is No Easy Way Out: you survive, and someone you love pays.
  - >-
    After each Moment I roll for the Menace. When it catches up, there is a Dark Moment:
    one of you plays a Loved One who meets the Shadows, and is scarred.
  - >-
    Each of the five Chapters has a Key, a deed that I'll tell you. When it happens, say "turn the key".
    The last Chapter brings you to the Evil itself. That's all; ask me about any rule as you go.
