import type { SystemId } from "@grimoire/engine/systems";

interface Source {
  notice: string;
  /** What each outside work supplied, with its address. */
  credits: Record<string, string>;
}

export const SOURCES: Record<SystemId, Source> = {
  aetherfall: {
    notice:
      "Aetherfall is by Caleb Salt. The spells and the rules outside the magic chapter follow the playtest draft of April 2026.",
    credits: { "The game": "voidnologo.com/aetherfall", "The playtest draft": "github.com/voidnologo/aetherfall" },
  },
  "iron-and-aether": {
    notice:
      "Iron & Aether is by Griffin Salazar. The spells and the misfire table are from the April 2023 edition, which is older than the chapter whose rules we cast them under.",
    credits: { "The game": "iandarpg.com", "The 2023 edition": "github.com/ggsalazar/ggsalazar.github.io" },
  },
  agate: {
    notice:
      "Agate is set in the world of Angrea. We know of no author or site for it, and of no material beyond its magic chapter. Its casting dice, every Working and the Backlash tables here are our stand-ins.",
    credits: {},
  },
  niyala: {
    notice:
      "Niyala is a set of house rules for GURPS by GM Dingo. It publishes no spell list, so the spells here are our stand-ins. GURPS is a trademark of Steve Jackson Games. This is a free, unofficial aid, and Steve Jackson Games has not endorsed it.",
    credits: {
      "The house rules": "niyala.net/briefs/spellcasting",
      "Criticals, from Niyala's quickstart": "niyala.net/briefs/cyberpunk-gurps-quickstart",
      "Criticals and the speed/range table, from the GURPS Game Aid": "github.com/crnormand/gurps",
      "Criticals, from BCDice": "github.com/bcdice/BCDice",
      "Threshold figures, from the GCS library": "github.com/richardwilkes/gcs_master_library",
    },
  },
  earthdawn: {
    notice:
      "Earthdawn is a trademark of FASA, and a commercial game. This aid is unofficial and has no tie to FASA. It gives figures and our own short statements only, so you will need the book to play. The tables come from the programs below, and have not been checked against a printed copy.",
    credits: {
      "First-edition stat lines, from a copy of the rulebook": "scallawag.ca",
      "Third-edition stat lines, from earthdawn-api": "github.com/david-c-hunn/earthdawn-api",
      "Third-edition stat lines, compared with": "github.com/jacobaaronyeager/earthdawn",
      "Page numbers and attributes, from the Earthdawn Character Editor":
        "github.com/lortas/Earthdawn-Character-Editor",
      "Attributes, from earthdawn-js": "github.com/abaschen/earthdawn-js",
      "Step dice, from DiceServ": "github.com/CyberBotX/DiceServ",
      "Step dice and raw magic, from the Foundry system": "github.com/earthdawn-vtt/fvtt-earthdawn4e",
      "Success levels and step dice, from BCDice": "github.com/bcdice/BCDice",
      "Raw magic, from FASA's Roll20 script": "github.com/Roll20/roll20-api-scripts",
    },
  },
};
