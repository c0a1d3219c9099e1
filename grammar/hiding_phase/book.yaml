# Look-ups. Each page is two short sentences at most, and names its source: the book, a house ruling, or outside.
topics:
  phase:
    said: [hiding phase, phase]
    pages:
      - book: a scene in which something hunts the Children, who try to go unnoticed. Whoever has the dice hides by throwing them, or comes out and acts.
  children:
    said: [child, children]
    pages:
      - book: the players' characters. Many people want them, as fugitives, as prizes or as things to study.
  authority:
    said: [authority, game master]
    pages:
      - book: the one who describes the threat, and narrates until a Child throws. The dice go back to the Authority when the Phase ends.
      - ruling: whatever these rules leave undefined is the Authority's to decide.
  board:
    said: [hiding board, board, plateau]
    pages:
      - book: a sheet of six equal, numbered boxes, which stand for places to hide. The dice are thrown onto it.
      - ruling: my dice land in every box equally often, and never off the Board. So aim counts only with your own dice.
  markers:
    said: [marked box, marked boxes, marker, markers, token]
    pages:
      - book: a box with a marker is no longer safe to land in. After a safe throw, the box that matches the face is marked; if it already was, you may free it.
      - ruling: the landing decides whether you are spotted, and the face decides the marker. Any other change of markers is the table overruling the book.
  cloud:
    said: [cloud]
    pages:
      - book: the threat in the foreground, which is searching for the Children. It may be plain, like soldiers, or never explained.
      - book: it closes in, little by little, on whoever has the dice. That player may describe hiding, but cannot act against it before throwing.
  thunder:
    said: [thunder]
    pages:
      - book: the threat in the background, which the Authority presents before the Cloud. The text says no more of it.
  overtone:
    said: [overtone, overtone die, opening roll]
    pages:
      - ruling: the Overtone is the mood of the higher die in the opening roll, and that die is the one thrown to Stay. On a tie the Authority chooses.
      - book: the higher face of the opening roll gives the first Marked Box. A tie marks the number that both dice show.
  tone:
    said: [tone, tones, tone die, glum, jovial]
    pages:
      - outside: in Swords Without Master, one die is Glum and the other Jovial. The higher one sets the mood in which you narrate.
      - ruling: you may rename them. Say "the Tones are", and two names.
  stay:
    said: [staying in the shadows, stay in the shadows, staying, shadows]
    pages:
      - book: throw the Overtone die alone. In a Marked Box or off the Board you are spotted; otherwise its face marks a box and the dice pass on.
      - book: you may tell how you hide, but change nothing around you. No Feat, Morale or Mystery applies.
  disperse:
    said: [dispersing the cloud, disperse the cloud, dispersing, disperse]
    pages:
      - book: throw both dice to do something unseen, told in the higher die's Tone. You are spotted on a Stymie, or if that die lands in a Marked Box or off the Board.
      - book: otherwise its face marks a box, and the other die's face may too. Then pass the dice, or give them back to end the Phase.
  stymie:
    said: [stymie, stymies, doubles, tie]
    pages:
      - outside: in Swords Without Master, a Stymie is a double, and it flips the Overtone. Here it gets you spotted wherever the dice land.
      - ruling: no Heroic Feat cancels a Stymie.
  mystery:
    said: [mystery, mysteries]
    pages:
      - outside: in Swords Without Master, a Mystery is a double of three or less. You write down the question that it leaves.
      - book: it comes only when Dispersing, and ends the Phase. Something strange gave you away, and part of it stays unresolved.
  morale:
    said: [morale, morales, moral, morals]
    pages:
      - outside: in Swords Without Master, a Moral comes when the dice differ and both show three or less. You write down the lesson.
      - book: it comes only when Dispersing, and means an awkward side effect that does not itself give you away. It is written even if you are spotted.
  feat:
    said: [heroic feat, heroic feats, feat, feats]
    pages:
      - book: after a throw to Disperse, a Feat cancels a landing in a Marked Box or off the Board. It must fit the story and keep you hidden.
      - ruling: the die of the Feat's own Tone then decides the marker. No Feat cancels a Stymie.
      - ruling: the text never says how many Feats each Child has, or if one can be used again. I keep those that you name, count their uses, and never refuse one.
  capture:
    said: [capture, captured, being spotted, spotted]
    pages:
      - book: Capture is likely if you are spotted while Staying, and possible while Dispersing. It may also fall on a Child who waits too long to throw.
      - ruling: the text has no rules for what happens next, or for a rescue, so the Authority decides. I count down when asked, but capture nobody.
  overbid:
    said: [overbid, overbids]
    pages:
      - book: the Authority may stage one after a Stymie, and it can bring a Capture. The text does not define it, so the Authority decides.
  perilous:
    said: [perilous phase]
    pages:
      - book: it may follow when a Child comes out to face the Cloud. The text does not define it, so the Authority decides.
  reveal:
    said: [revealing, revealing yourself, revealing myself, revealing oneself]
    pages:
      - book: a Child may give up hiding and face the Cloud, which ends the Phase.
      - ruling: say "reveal myself", in place of throwing off the Board on purpose.
  passing:
    said: [passing the dice, passing]
    pages:
      - book: after a safe throw you hand the dice to another player, who becomes the Cloud's target.
      - ruling: I pass them to the next Child unless you name another. A lone Child keeps them.
  ending:
    said: [end of the phase, ending the phase, ending]
    pages:
      - book: the Phase ends when a Child is spotted or comes out of hiding. One who has just Dispersed the Cloud may also end it, by giving the dice back.
  safety:
    said: [x card, rule zero, safety]
    pages:
      - ruling: saying "X card" stops me at once. I can then erase the detail for good.
tutorial:
  - >-
    Something is hunting the Children: the Cloud. One of you, the Authority, describes it closing in
    on whichever Child has the dice. Let the fear build before you throw.
  - >-
    I keep a Board of six boxes, the places to hide. Every die has a face and a box where it lands.
    Land in a Marked Box and you are spotted. Land safely, and the face marks another box.
  - >-
    Say "stay in the shadows" to throw one die and keep still. Say "disperse the cloud" to throw both
    and do something unseen, told in the mood of the higher die.
  - >-
    Dispersing is riskier, as any double gets you spotted. But a Heroic Feat can cancel a bad landing,
    and after a success you may say "end the phase" and get away.
  - >-
    Low dice bring a Morale or a Mystery, which you dictate and I keep. You can always say "reveal myself",
    "read the board" or "what are my odds". That's all; ask me about any rule as you go.
