# Our stand-in Backlash table for Biomancy (AG-S2).
- from: 1
  to: 14
  name: Split Skin
  minor: Your knuckles crack and bleed. Lose 1 HP.
  moderate: Your skin parts like a ripe plum's. Lose 4 HP.
  major: Your muscles tear themselves. Lose 8 HP.
  dire: Your ribs open like a gate. Lose 14 HP.
- from: 15
  to: 27
  name: Fever
  minor: You sneeze for a Turn, and cannot be stealthy.
  moderate: You run a fever, with a Hindrance on all checks until you have slept.
  major: You are bedridden for a week, and whoever nurses you catches it.
  dire: You carry a new plague, which spares only you.
- from: 28
  to: 39
  name: Famished
  minor: You must eat something before you can cast again.
  moderate: You burn a week's flesh. Lose 3 HP, and eat everything that you carry.
  major: Everyone in the Zone is starving, and loses 5 HP that only meals restore.
  dire: Every crop and fruit tree within Very Far withers to feed the Working.
- from: 40
  to: 50
  name: Locked Joints
  minor: A cramp stops you moving on your next turn.
  moderate: One limb is rigid for a Period.
  major: You are paralysed from the neck down for a Period.
  dire: Your joints fuse. You cannot move until a healer has spent a month freeing them.
- from: 51
  to: 60
  name: Sprouting
  minor: Cress grows in your hair for a day.
  moderate: Bark stiffens your limbs for a day, and you cannot run.
  major: You take root. Being dug up costs 7 HP.
  dire: Everyone in the Zone becomes a tree until next spring.
- from: 61
  to: 70
  name: Beast's Share
  minor: You have whiskers or a tail for a day.
  moderate: Your hands are paws or flippers for a Period.
  major: You have a beast's head, and its voice, for a month.
  dire: You are wholly a beast, and in a season you will forget that you were not.
- from: 71
  to: 79
  name: Swarm
  minor: Midges follow you for a Period.
  moderate: Wasps boil out of your sleeves. Everyone beside you loses 2 HP, as do you.
  major: Every rat and crab within Very Far comes for you. Lose 2 HP a round until you escape.
  dire: Locusts pour from your mouth, for 10 HP, and go on to strip the island.
- from: 80
  to: 87
  name: Slow to Mend
  minor: The next healing that you receive gives 1 HP less.
  moderate: You cannot regain HP for a Period.
  major: For a week, healing Workings harm you by the amount rolled.
  dire: No wound closes within Far of you for a month.
- from: 88
  to: 94
  name: Surplus
  minor: You grow a sixth finger, which drops off in a week.
  moderate: An eye opens somewhere awkward. Take a Hindrance on aim for a day.
  major: A third arm grows, for 5 HP. It stays, and is not on your side.
  dire: A twin buds from you over one night, takes half your HP, and leaves.
- from: 95
  to: 100
  name: Run Wild
  minor: Mould furs everything in your pack.
  moderate: Brambles fill the Zone, and leaving it costs 2 HP.
  major: The nearest small animal grows to the size of a barn, and is hungry.
  dire: Everything living within Far grows together into one creature. Each person loses 10 HP tearing free.
