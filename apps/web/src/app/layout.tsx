import "@fontsource-variable/alegreya/wght.css";
import "@fontsource-variable/source-sans-3/wght.css";
import "./globals.css";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Providers } from "@/client/providers";
import { previewOf } from "@/features/publicity/preview";
import { BASE_PATH, DESCRIPTION } from "@/features/publicity/site";
import { Colophon } from "@/features/shell/colophon";
import { FONT_CLASSES } from "@/features/shell/fonts";
import { Masthead } from "@/features/shell/masthead";
import { SavingNotice } from "@/features/storage/saving-notice";

export const metadata: Metadata = {
  title: { default: "Grimoire: spells, and your odds of casting them", template: "%s · Grimoire" },
  description: DESCRIPTION,
  icons: { icon: `${BASE_PATH}/icon.svg`, apple: `${BASE_PATH}/images/icon-192.png` },
  ...previewOf("grimoire", "Grimoire: know the odds before you cast."),
};

// Runs before the first paint, so that a chosen theme never flashes the other.
const RESTORE_THEME = `try{var t=localStorage.theme;if(t)document.documentElement.dataset.theme=t}catch{}`;

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en" className={FONT_CLASSES} suppressHydrationWarning>
      <head>
        <script>{RESTORE_THEME}</script>
      </head>
      <body className="flex min-h-dvh flex-col">
        <a href="#main" className="btn btn-primary absolute top-2 left-2 z-30 not-focus:sr-only">
          Skip to the page
        </a>
        <Providers>
          <Masthead />
          <main id="main" className="page grow">
            <SavingNotice />
            {children}
          </main>
          <Colophon />
        </Providers>
      </body>
    </html>
  );
}
