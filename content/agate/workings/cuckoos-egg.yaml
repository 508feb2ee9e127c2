name: Cuckoo's Egg
summary: Lay a false memory in a sleeper's mind, where it pushes a true one out.
school: animancy
otherSchools: [eidolomancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 5 }
difficulty: 10
speed: prolonged
range: touch
extent: One sleeping creature
duration: Permanent
effect: Whisper an account of up to one Period of the target's past. Unless they resist, they wake remembering it
  your way, and supply the small details themselves. The true memory falls out as a small speckled egg. If it is
  ever broken in their presence, they remember both versions and your voice. Anyone else who eats it gains the
  memory as their own.
twist: The false memory hatches and grows. Each day the target recalls more that follows from it, none of it your design.
safety: You lay it in your own nest. You believe the account completely, and forget having cast this.
safetyAt:
  dire: It pushes out a whole year of your life.
prepared:
  text: You see the true memory before you replace it.
rite:
  text: Replace a whole acquaintance, or a year.
  sympathy: a keepsake of that time
  toll: a happy memory of your own, to line the nest
keywords: [memory, mind, forget, intrigue, alibi, manipulate]
related:
  - agate/lull
  - agate/salt-sleep
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
