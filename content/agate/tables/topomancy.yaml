# Our stand-in Backlash table for Topomancy (AG-S2).
- from: 1
  to: 14
  name: Misplaced
  minor: You are three paces from where you were, facing backward.
  moderate: You are in the least convenient spot within Far.
  major: You are a day's walk away.
  dire: You and everyone beside you are on different islands.
- from: 15
  to: 27
  name: Scattered Goods
  minor: The thing in your hand is on the nearest high shelf or branch.
  moderate: Your pack's contents are spread over three Zones.
  major: Your most valued possession is in a locked room somewhere in the district.
  dire: Everything that your company carried is on the seabed.
- from: 28
  to: 39
  name: Pinch
  minor: Space nips you. Lose 1 HP.
  moderate: A fold closes on your arm. Lose 4 HP.
  major: You are creased down the middle. Lose 8 HP.
  dire: The Zone crumples like paper and springs back. Everyone in it loses 10 HP.
- from: 40
  to: 50
  name: Receding Ground
  minor: Whatever you next reach for is an inch too far, and you fumble it.
  moderate: All distances are doubled for you for five Turns.
  major: Every exit from your Zone is a Period's walk away, until dawn.
  dire: The roads out of the district each take a month, for a season.
- from: 51
  to: 60
  name: Mirrored
  minor: You swap handedness for a Turn, with a Hindrance on fine work.
  moderate: You are reversed for a day, and cannot read without a mirror.
  major: You are reversed for a month, and food barely nourishes you.
  dire: Everything within Very Far is reversed for good, including the harbour channel.
- from: 61
  to: 70
  name: Round and Round
  minor: The next door that you leave by lets you back in, once.
  moderate: Your Zone's edges join up for a Turn. What leaves by one side enters by the other.
  major: Your Zone's edges join up for a day.
  dire: The whole building or valley closes on itself, until someone finds the seam.
- from: 71
  to: 79
  name: Half In
  minor: Your boot is fused with the floor. Leave it there.
  moderate: You sink to the knees in solid ground. Lose 2 HP, and digging out takes a Turn.
  major: You are in a wall up to the chest. Lose 7 HP, and digging out takes a Period.
  dire: You are sealed in rock far below, with a Period's air. Lose 10 HP.
- from: 80
  to: 87
  name: Out of Scale
  minor: You are a hand shorter for a Period.
  moderate: You are the size of a cat for five Turns.
  major: You are the size of a beetle for a day.
  dire: Everyone in the Zone is the size of a beetle for a month.
- from: 88
  to: 94
  name: Leak
  minor: A cold draught from elsewhere follows you for a Period.
  moderate: A fist-sized hole pours seawater for five Turns.
  major: A door-sized hole opens on the deep sea for a Turn. Everyone in the Zone loses 5 HP and is swept off.
  dire: A gate to somewhere hostile opens and stays open. Things have noticed.
- from: 95
  to: 100
  name: Exchange of Ground
  minor: The floor under you is swapped for a patch of distant beach.
  moderate: A cart-sized piece of the scene is swapped with one from elsewhere, occupants included.
  major: Your Zone changes places with one on another island, until dawn.
  dire: Everything within Far changes places with somewhere uncharted, for good.
