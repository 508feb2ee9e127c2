name: Tip of the Tongue
summary: Steal one word, so that the target can neither say it nor write it.
school: logomancy
otherSchools: [animancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 1 }
difficulty: 2
speed: bonus
range: near
extent: One creature
duration: Five Turns
effect: Name a word, or describe it exactly, as with "tonight's password". Unless the target resists, it knows that
  it knows the word and cannot produce it. You do not learn a word that you only described. A caster robbed of a key
  word gets no Foci Boon from speech. The word comes back at once if the target hears someone else say it.
twist: The word sticks the other way. The target works it into every sentence, and so do you.
safety: You lose your own name for a Period, and do not turn when it is called.
safetyAt:
  moderate: You lose your companions' names too, for a day.
  major: You lose every name for a week.
  dire: You lose every noun for a week.
prepared:
  text: You can leave another word in its place, which the target says in perfect confidence.
  bonus: 0
charmed:
  sympathy: a knotted handkerchief
  grimoire: true
rite:
  text: The target cannot name one person or place, whoever prompts them, and can be at any distance.
  sympathy: a letter in the target's hand
  toll: you cannot say it either
  duration: One season
keywords: [silence, password, counter, social, curse, word]
related:
  - agate/strike-the-name
  - agate/erratum
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
