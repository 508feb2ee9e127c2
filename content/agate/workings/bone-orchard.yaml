name: Bone Orchard
summary: Make every old bone in the ground sprout into a thicket of ivory spears.
school: biomancy
otherSchools: [chymancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 5 }
  - kind: story
    text: Something has been buried, butchered or fought over here
difficulty: 10
speed: standard
range: far
extent: Everyone in a Zone
zone: true
duration: Permanent
effect: "White trunks burst up and branch. Roll the Damage Table once for everyone on the ground in the Zone. On 9
  or more Hits, each must also resist or be hoisted off their feet until helped down. The grove stays: it gives
  cover, stops horses and halves walking pace. Each spring it bears small teeth."
pool: { kind: damage, dice: 12, hit: 3, explode: 6 }
twist: The bones remember their old shapes. They rise as a harmless, milling herd of skeletons, which gets in
  everyone's way for a Period.
safety: The nearest bones are yours. Spurs break through at knuckle, elbow and spine, for 8 HP, and no armour fits
  until they are filed.
safetyAt:
  dire: You branch, for 5 more HP, and cannot pass through a door for a month.
prepared:
  text: You can leave one winding path clear, with your allies standing on it.
rite:
  text: The orchard lies in wait under a graveyard, and rises when a grave is robbed.
  sympathy: the sexton's spade
  consent: those buried there
  toll: your own bones are promised to that ground
keywords: [bone, spikes, area, damage, attack, terrain, impale]
related:
  - agate/hurry-the-seed
  - agate/hedge-of-spite
  - agate/the-wood-takes-it-back
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
