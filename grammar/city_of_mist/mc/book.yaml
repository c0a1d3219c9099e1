# Look-ups for the MC.
topics:
  dangers:
    said: [danger, dangers, adversary]
    pages:
      - book: a Danger is whoever or whatever stands in the crew's way. It has spectrums and moves, and never rolls.
      - book: a status on a Danger may count towards its defeat, help moves against it, or hamper its own. The MC chooses.
  spectrum:
    said: [spectrum, spectrums, maxing out]
    pages:
      - book: a spectrum is a kind of status with a maximum tier. When a status of that kind gets there, the Danger is overcome.
      - ruling: a higher tier maxes it out too. If a status has another name than the spectrum, I ask once whether it counts.
  immunity:
    said: [immunity, immunities]
    pages:
      - book: a Danger ignores every status of a kind to which it is immune.
  countdown:
    said: [countdown, countdowns, countdown spectrum]
    pages:
      - book: a spectrum that sets off a custom move when it is maxed out, and does not defeat the Danger.
      - ruling: advancing a countdown adds a whole tier. A status that is given on it stacks as usual.
  status_filter:
    said: [status filter, status filters]
    pages:
      - book: a custom move that changes statuses of one kind as the Danger takes them, mostly by lowering the tier.
      - ruling: a collective's size comes off first, then the strongest filter that fits.
  custom_move:
    said: [custom move, custom moves, active shield, status payload, starting status]
    pages:
      - book: a special rule of one Danger. The MC must reveal it when it is first set off, and may do so sooner.
      - book: an active shield hits attackers first. A payload adds an effect to a status that the Danger gives.
      - book: a starting status or tag is there as soon as the Danger enters.
  collective:
    said: [collective, collectives, size factor]
    pages:
      - book: a group played as one Danger, with a size from one to four. Statuses on the whole group lose that many tiers, and its own moves gain as many.
      - book: members can be overcome one by one, until the MC lowers the size. A collective can also be broken into parts.
  iceberg:
    said: [iceberg, depth, depths, hook, hooks]
    pages:
      - book: the map of a case. Hooks are at depth zero, and the deeper a location or person lies, the nearer it is to the truth.
      - book: each location has a description, the people who are there, and clues that lead on.
  soft_move:
    said: [soft move]
    pages:
      - book: the MC adds a complication, strikes after a fair warning, or plays a weakness as a flaw. It may open a scene, follow a move, or fill a lull.
  hard_move:
    said: [hard move, mc move]
    pages:
      - book: what the MC does on a miss, such as giving a status, burning a tag or forcing a choice.
  intrusion:
    said: [intrusion, intrusions]
    pages:
      - book: the MC may cut in at any time to apply a rule, ask for detail, name the move, invoke a weakness, or settle an outcome.
  challenge_level:
    said: [challenge level, difficulty]
    pages:
      - book: the MC can make statuses more or less severe, let them affect more or fewer actions, or change how they are removed.
  mc_secrets:
    said: [secrets, mc commands, mc screen]
    pages:
      - ruling: whatever the MC adds is hidden, and goes by a number. Say "reveal Danger one", "reveal location two" or "reveal the next clue".
      - ruling: say "what is still hidden" for the numbers, and "suggest a hard move" for an idea.
