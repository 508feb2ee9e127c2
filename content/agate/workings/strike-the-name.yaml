name: Strike the Name
summary: Remove a person's name from every page, oath and memory.
school: logomancy
otherSchools: [animancy, filimancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 7 }
  - { kind: specialty, school: logomancy, rank: 3 }
  - kind: story
    text: You know the name that the target was first given
difficulty: 13
speed: prolonged
range: very-far
extent: One creature
duration: Until the name is restored
effect: Unless the target resists, their name is gone. Documents show a gap, titles and debts lapse, and no oath or
  Working that named them holds. People recall their deeds as somebody's. They keep their own memories, but nobody
  can keep them in mind for more than a day. The name survives on one slip of paper in your hand, and is restored if
  anyone reads it aloud.
twist: The name comes off the target and settles on the nearest stranger, with all its honours and enemies.
safety: Your pen slips, and you strike your own name for a year and a day. Your spellbook still knows you.
prepared:
  text: You can name up to three people who go on remembering.
rite:
  text: Give a willing target a new name, which the world accepts as though it had always been theirs.
  sympathy: their cradle blanket
  consent: the target
  toll: you forget them entirely
  duration: Permanent
keywords: [erase, forget, curse, name, identity, oath]
related:
  - agate/tip-of-the-tongue
  - agate/erratum
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
