name: Liar's Ash
summary: Turn every lie spoken in a room to ash in the speaker's mouth.
school: logomancy
otherSchools: [chymancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 3 }
difficulty: 6
speed: standard
range: near
extent: Everyone in a Zone
zone: true
duration: Up to five Turns
slot: concentration
effect: "Everyone in the Zone tastes smoke and understands the terms, which bind you too. Any statement that its
  speaker believes false comes out with a puff of grey ash: a pinch for a courtesy, a choking mouthful for a
  betrayal. Nobody can resist, and nobody is made to speak. Honest error and careful wording raise nothing. Written
  lies brought into the Zone turn brown."
twist: It is the truths that turn to ash, and nobody is told, including you.
safety: You cough up every lie of the past week, audibly and in order. It takes a Turn and costs 3 HP.
safetyAt:
  major: It is the past year's, for 3 more HP.
  dire: It is a lifetime's, and each is heard by the person you told it to.
prepared:
  text: A deliberate omission shows as a thread of smoke.
charmed:
  sympathy: a pinch of ash from a burnt letter
  grimoire: true
rite:
  text: The terms hold in one court or market hall.
  sympathy: the bench or scales of that place
  consent: whoever presides
  toll: you can tell no lie anywhere while it lasts
  duration: One year
  slot: none
keywords: [truth, lie, interrogate, social, court, detect]
related:
  - agate/cutting-remark
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
