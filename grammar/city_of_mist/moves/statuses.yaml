# Statuses that tables often give. The recognizers listen for these; any other name is taken as dictation.
# One's own harm counts against a move even when it is named after "with".
harms: [
  bruised, wounded, injured, hurt, bleeding, scratched, shot, stabbed, battered, concussed, stunned, dazed, dizzy,
  winded, tired, exhausted, sick, poisoned, drunk, frozen, scorched, blinded, deafened, restrained, pinned, trapped,
  scared, frightened, afraid, terrified, shaken, confused, distracted, embarrassed, ashamed, intimidated, charmed,
  cursed, exposed, weakened, slowed, unconscious,
]
others: [alert, inspired, focused, confident, prepared, hidden, protected, shielded, blessed, angry]
# These are only known for harms. Listening for them would get in the way of other words.
more_harms: [
  cut, burned, burnt, burning, broken, sprained, limping, sore, aching, pain, wound, wounds, injury, bruise, bruises,
  beaten, maimed, crippled, dying, fatigued, weary, sleepy, drained, ill, nauseous, drugged, hungover, hungry, cold,
  freezing, soaked, blind, deaf, tied, bound, grappled, stuck, prone, panicked, nervous, anxious, stressed, shocked,
  rattled, humiliated, guilty, sad, depressed, doubtful, lost, weak, slow, paralyzed, numb, choking, gunshot, fear,
]
