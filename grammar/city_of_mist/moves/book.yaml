# Look-ups. The sheet names the moves but not their outcomes, so those pages come from outside it.
topics:
  moves:
    said: [core moves, core move, move, making a move]
    pages:
      - book: describe the action and name its move, then roll two dice and add your Power. Six or less misses, seven to nine is a weak hit, and ten or more is strong.
      - book: the eight are Change the Game, Convince, Face Danger, Go Toe to Toe, Hit With All You've Got, Investigate, Sneak Around and Take the Risk.
  power:
    said: [power, determining power]
    pages:
      - book: each tag that helps adds one, and each that impedes takes one. Add your highest helpful status, and subtract your highest impeding one.
      - ruling: a Power that you state is final, and may be below zero. I count a status only when you name it.
  miss:
    said: [miss, misses]
    pages:
      - book: a score of six or less. The MC answers with a move against you or the crew.
  hit:
    said: [hit, weak hit, strong hit]
    pages:
      - book: seven to nine is a weak hit, where success comes with trouble. Ten or more is a strong hit, with little or none.
  dynamite:
    said: [dynamite]
    pages:
      - book: a Dynamite move gives something extraordinary on twelve or more.
      - ruling: no move is Dynamite until you say so. Add "dynamite" to one roll, or say "my Investigate is Dynamite".
  minimum_one:
    said: [minimum one, power of zero]
    pages:
      - book: a benefit that is counted in Power is never less than one. You may also act with no tags at all.
      - ruling: the roll itself still takes the full Power, even below zero.
  change_the_game:
    said: [change the game]
    pages:
      - book: the move for gaining an edge for yourself or your allies. It makes Juice.
      - outside: a hit gives as much Juice as your Power. A strong hit gives at least two, and Juice may then also widen, prolong or hide an effect.
  convince:
    said: [convince]
    pages:
      - book: the move for getting your way by talk, threat or seduction.
      - outside: on a hit they take a status with your Power as its tier, or else yield. They yield a little on a weak hit, and take up your aim on a strong one.
  face_danger:
    said: [face danger]
    pages:
      - book: the move for dodging, enduring or resisting. It lessens a status that is coming at you, if the MC allows.
      - outside: a strong hit stops the status, and a weak hit takes one tier off. On a miss it all lands.
      - ruling: it works on the new status before that stacks. Roll straight after the status is given, and I mend the sheet.
  go_toe_to_toe:
    said: [go toe to toe, toe to toe]
    pages:
      - book: the move for a struggle over who has control. Either side may come out with a status.
      - outside: choose one thing on a weak hit, and two on a strong. You reach your goal, give a status with your Power as its tier, or block theirs.
  hit_with_all_youve_got:
    said: [hit with all you've got]
    pages:
      - book: the move for a clear shot with your full strength. You give a status, and might take one.
      - outside: the status has your Power as its tier. A weak hit adds one extra, and a strong hit two.
      - outside: the extras are to take cover, hit one tier harder or hit more of them, limit the damage, hold their attention, or gain one Juice.
  investigate:
    said: [investigate]
    pages:
      - book: the move for seeking answers. It makes Clues.
      - outside: a hit gives as many Clues as your Power. On a weak hit the MC may put you in danger, blur the answers, or have you answer a question too.
  sneak_around:
    said: [sneak around]
    pages:
      - book: the move for stealth and deceit.
      - outside: a strong hit goes unnoticed. On a weak hit the MC picks a slip, such as a minor witness, a trace, or something left behind.
  take_the_risk:
    said: [take the risk]
    pages:
      - book: the move for a daring feat.
      - outside: on a strong hit you do it. On a weak hit it gets messy, and the MC offers a hard choice.
  rating_rolls:
    said: [mythos roll, logos roll, mythos rating, logos rating, mythos and logos moves]
    pages:
      - book: add the number of your Mythos themes, or of your Logos themes, in place of Power. No tag or status counts.
  look_beyond_the_mist:
    said: [look beyond the mist]
    pages:
      - book: you Investigate by turning inward to your Mythos.
      - outside: roll with your Mythos rating. A hit gives that many Clues.
  stop_holding_back:
    said: [stop holding back]
    pages:
      - book: you push your powers further than ever before, and pay with a sacrifice.
      - outside: roll with your Logos rating. The lower the score, the dearer it comes, as the MC decides.
  rerolls:
    said: [reroll, rerolls, rerolling]
    pages:
      - ruling: there are no rerolls, and undo brings the same dice back. If the MC allows a second try, say the move again.
  invoking:
    said: [invoking, invoking tags, tag cap, linked moves, repeating moves]
    pages:
      - book: invoke as many tags as truly bear on the action, from your themes, the crew's or the story. The MC has the last word.
      - book: the same tags can't serve a linked move, nor a second try before things change. The MC or your target may invoke your weakness.
      - ruling: I remind you of a repeated tag, but never refuse it.
      - ruling: a weakness that is invoked just after the roll keeps the dice, and lowers the Power. A target's weakness raises it.
  burning:
    said: [burning, burning for a hit, burning a tag, burnt tag, burnt tags, burn for a hit]
    pages:
      - book: burn one tag to skip the dice and score ten, at Power three. Statuses still count, but no other tag does.
      - book: a burnt tag can't be used until it is recovered, usually in a Montage.
      - ruling: the hit isn't certain. An impeding status of tier four turns it into a miss.
  burnt:
    said: [getting burnt]
    pages:
      - book: a tag burns when it is spent for a hit, or when the MC says so. A crew or Extra theme's power tag burns whenever it is used.
  crispy:
    said: [crispy, crispy tag, crispy tags]
    pages:
      - book: the power tags of crew and Extra themes burn whenever they are used, and can't be burnt for a hit.
  story_tags:
    said: [story tag, temporary tag, ongoing tag, permanent tag, temporary, ongoing, permanent]
    pages:
      - book: a story tag is something in the story that anyone it suits may invoke. A temporary one serves once, and can't be burnt for a hit.
      - book: an ongoing one lasts until the story ends it or it burns. A permanent one stays, and can be burnt and recovered.
      - ruling: a tag bought with Juice is temporary, and any other is ongoing, unless you say otherwise.
  statuses:
    said: [status, statuses, tier, tiers]
    pages:
      - book: a status is a passing condition, with a name and a tier. Tiers one to four change the Power of actions that they bear on.
      - book: tier five puts you out of those actions. Tier six kills or transforms you, as the MC chooses.
      - book: most last until the story ends them; a temporary one counts once. Juice or a Montage can reduce them.
  stacking:
    said: [stacking, pips, pip, stacking statuses, status stacking]
    pages:
      - book: among statuses of one kind, a higher tier replaces a lower, and an equal one raises it by one. A lower one adds pips toward the next tier.
      - ruling: a lower status adds its tier in pips. When pips equal the tier, it goes up and keeps any left over.
      - ruling: replacing or reducing a status clears its pips. I ask once whether two different names stack.
  clues:
    said: [clue, clues]
    pages:
      - book: each Clue buys one question, for an answer or a solid lead, within what your method and source could tell. Banked Clues last until they go stale.
  juice:
    said: [juice]
    pages:
      - book: one Juice makes a story tag, burns a tag, or adds or removes one tier of a status. The effect must suit the way you earned it.
      - book: Juice can be banked for as long as that way still makes sense.
  helping:
    said: [helping, interfering, helping a crewmate]
    pages:
      - book: before a crewmate rolls, spend Juice, Help or Hurt to give them a tag or a status. Spent Help and Hurt don't come back by themselves.
      - ruling: each point that I take for helping or hindering counts as one tag on their next move.
