# A status of one's own with such a word in it counts against a move, even when it is named after "with".
harms: [
  bruised, wounded, injured, hurt, bleeding, scratched, shot, stabbed, battered, concussed, stunned, dazed,
  dizzy, winded, tired, exhausted, sick, poisoned, drunk, frozen, scorched, blinded, deafened, restrained,
  pinned, trapped, scared, scarred, frightened, afraid, terrified, shaken, confused, distracted, embarrassed, ashamed,
  intimidated, charmed, cursed, exposed, weakened, slowed, unconscious, cut, burned, burnt, burning, broken,
  sprained, limping, sore, aching, pain, wound, wounds, injury, bruise, bruises, beaten, maimed, crippled,
  dying, fatigued, weary, sleepy, drained, ill, nauseous, drugged, hungover, hungry, cold, freezing, soaked,
  blind, deaf, tied, bound, grappled, stuck, prone, panicked, nervous, anxious, stressed, shocked, rattled,
  humiliated, guilty, sad, depressed, doubtful, lost, weak, slow, paralyzed, numb, choking, gunshot, fear,
]
# Nobody is asked whether one of these stacks with a harm.
boons: [alert, inspired, focused, confident, prepared, hidden, protected, shielded, blessed, rested, cover]
