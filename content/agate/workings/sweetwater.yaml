name: Sweetwater
summary: Make the salt, filth or poison in water gather into a pebble.
school: chymancy
difficulty: 0
speed: standard
range: touch
extent: Up to a bucket of liquid
duration: Instant
effect: Everything in the liquid that is not water draws together into a pebble at the bottom, and what remains is
  safe to drink. The pebble keeps the nature of what made it, whether sea salt, wine or venom, and dissolves again
  if left wet for a Period. It does nothing to liquid inside a living thing.
twist: It is the water that makes the pebble. You can suck it for a day's drink, but the bucket holds only the dregs.
safety: The dregs gather in your mouth. You spend a round retching and taste nothing for a day.
safetyAt:
  moderate: You also lose 3 HP.
  major: Lose 6 HP to a stone that takes a week to pass.
  dire: Your blood begins to clear like the water, for 10 HP.
prepared:
  extent: Up to a barrel of liquid
charmed:
  sympathy: a lump of charcoal
  grimoire: true
rite:
  text: A fouled well runs clean.
  sympathy: a stone from its lining
  consent: the spirit of the well
  toll: nobody may be refused a drink there
  duration: One year
  extent: One well
keywords: [purify, water, poison, survival, drink, clean]
related:
  - agate/assayers-tongue
  - agate/decant
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
