name: The Sea Stands Up
summary: Raise a wave as tall as a lighthouse, hold it for one awful moment, and let it go.
school: archemancy
otherSchools: [animancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 7 }
  - kind: story
    text: A sea or a great lake is within range
difficulty: 12
speed: standard
range: very-far
extent: Everything in a Zone
zone: true
duration: Until the start of your next turn
effect: The water draws back and rears over the Zone, where everyone has one round to run or surrender. At the start
  of your next turn you can lay it down gently or let it fall. If it falls, roll the Damage Table once for
  everything there; survivors are swept into the next Zone. On 12 or more Hits, a ship capsizes or a sea wall is
  breached.
pool: { kind: damage, dice: 15, hit: 3, explode: 5 }
twist: The sea stands up and stays up, for a whole tide. The harbour floor lies bare, and every boat is aground.
safety: The wave bows to you, from its full height. Lose 12 HP, and you wash ashore a Period later on a beach that
  you do not know.
prepared:
  text: The wave can spare one ship or building in the Zone.
rite:
  text: The wave waits off one coast, and rises against the first fleet that comes to make war.
  sympathy: sand from that shore
  consent: the sea
  toll: a seaworthy boat, sunk with its cargo
  duration: One year
keywords: [water, wave, flood, sea, ship, siege, area, damage]
related:
  - agate/shoulder-of-wind
  - agate/thunder-owed
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
