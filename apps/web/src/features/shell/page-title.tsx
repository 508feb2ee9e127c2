import type { ReactNode } from "react";

export function PageTitle({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <header className="mt-7 mb-7 sm:mt-10">
      <h1>{title}</h1>
      {children && <p className="reading mt-2 max-w-2xl text-soft">{children}</p>}
    </header>
  );
}
