name: Understudy
summary: Send out your reflection to live a day for you, and decide later which of you was real.
school: eidolomancy
otherSchools: [animancy, filimancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 6 }
difficulty: 11
speed: prolonged
range: touch
extent: Self
duration: One day
effect: "Your reflection steps out, solid, left-handed if you are right, and loyal. It has your knowledge, 1 HP and
  no magic, and acts on its own at any distance. Once, as a Free Action, you can declare that it was you all along:
  you are where it is, with your own HP and belongings and both sets of memories, and your other self falls as
  broken glass. If it is destroyed first, you learn nothing."
twist: The understudy is better at being you. It does the errand charmingly, makes several promises, and will not swap.
safety: You are the one left in the mirror. For a day it goes about with your body, while you follow from pane to pane.
safetyAt:
  dire: It has a month, and covers the mirrors.
prepared:
  text: The swap happens by itself if you would fall to 0 HP, and that blow hits only glass.
rite:
  text: The double keeps your house and routine while you travel.
  sympathy: a mirror that you have used for a year
  toll: you have no reflection or shadow meanwhile
  duration: One season
keywords: [double, clone, alibi, decoy, teleport, illusion]
related:
  - agate/mirror-gossip
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
