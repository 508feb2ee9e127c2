import type { ReactNode } from "react";
import { Shelf } from "@/features/home/shelf";
import { Showcase } from "@/features/home/showcase";
import { SearchBox } from "@/features/search/search-box";

export default function Home(): ReactNode {
  return (
    <div className="mt-8 grid grid-cols-1 items-start gap-x-16 gap-y-10 sm:mt-14 lg:grid-cols-[minmax(0,1fr)_28rem] lg:gap-y-14">
      <header className="lg:pt-4">
        <h1 className="text-[clamp(2.4rem,1.5rem+4vw,4.4rem)] leading-[1.02]">
          Know the odds <span className="text-accent">before you cast.</span>
        </h1>
        <p className="reading mt-4 mb-6 max-w-xl text-xl text-soft">
          Look up a spell, see exactly what it does in your caster's hands, and play it out with rolled or real dice.
        </p>
        <SearchBox />
      </header>
      <div className="max-lg:order-last">
        <Showcase />
      </div>
      <div className="lg:col-span-2">
        <Shelf />
      </div>
    </div>
  );
}
