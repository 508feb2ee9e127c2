name: Door to Door
summary: Open one door and have it let onto another that you have been through.
school: topomancy
otherSchools: [filimancy]
prerequisites:
  - { kind: skill, skill: casting, rank: 3 }
  - kind: story
    text: You have passed through the far door before
difficulty: 6
speed: standard
range: very-far
extent: Two doorways
duration: Up to one Turn
slot: concentration
effect: Knock on a shut door and open it. It now leads out of the far door, which opens by itself, and anyone can
  pass in either direction. So can smoke, water and arrows. The Working fails if the far door is barred, though a
  lock does not stop it. It ends when either door is shut.
twist: "The door lets onto the right building by the wrong door: a wardrobe, an oven or a cell."
safety: For a day, every door that you go through leads back into the room you left. Use the windows.
safetyAt:
  major: It lasts a week, and applies to anyone with you.
  dire: It lasts a season, and the windows learn.
prepared:
  text: You need only have seen the far door.
charmed:
  sympathy: a key to the far door
rite:
  text: The doors stay joined at any distance, for whoever gives the right knock.
  sympathy: a hinge pin from each door, exchanged
  consent: both householders
  toll: one night a month, they open on somewhere else
  duration: One season
  slot: none
keywords: [teleport, portal, travel, escape, door, gate]
related:
  - agate/skip-the-middle
  - agate/change-places
basis: stand-in
source:
  title: Grimoire's own Workings
licence: mit
