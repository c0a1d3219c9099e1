name for name_touched_one: [ready-made, Troupe play]
touched_ones: ["{others}"]
key: [fleeing, direct action, discovery]
fate: [The Easy Way Out, Fates Worse than Death, The Lure of Darkness, A Tortured Life, Deep Scars, roll]
