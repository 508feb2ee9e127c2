name: Put Off the Wound
summary: Postpone an injury to a more convenient time.
school: chronomancy
otherSchools: [biomancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 3 }
difficulty: 5
speed: free
range: near
extent: One creature that has just been hurt
duration: Five Turns
effect: One injury suffered since your last turn has not happened yet. The target gets those HP back, and a red line
  marks where the wound will be. When the Working ends it arrives in full, with 1 HP of interest. Healing given to
  the line beforehand is set against it. A creature can have only one wound waiting, and no wound can be put off
  twice.
twist: The wound is put off, but for no fixed term. It arrives the next time the target feels safe.
safety: One of your own future wounds comes early. Lose 4 HP to a weapon that you have yet to meet.
safetyAt:
  major: Lose 3 more HP, and you will know the weapon when you see it.
  dire: Three come at once, for 8 more HP.
prepared:
  text: The wound charges no interest, and waits longer.
  bonus: 0
  duration: One Period
charmed:
  sympathy: an unpaid bill
  grimoire: true
rite:
  text: Put off even a death wound, long enough to get home and say goodbye.
  sympathy: the thing that made the wound
  consent: the wounded
  toll: you age a month for each day
  duration: Up to nine days
keywords: [protect, delay, damage, save, wound, defence, heal]
related:
  - agate/bank-the-blow
  - agate/share-the-load
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
