import localFont from "next/font/local";

// The Latin files are preloaded, so that a page is first painted in them. Other alphabets load when they are met.
const alegreya = localFont({
  src: "../../../node_modules/@fontsource-variable/alegreya/files/alegreya-latin-wght-normal.woff2",
  weight: "400 900",
  variable: "--latin-serif",
  adjustFontFallback: false,
});

const sourceSans = localFont({
  src: "../../../node_modules/@fontsource-variable/source-sans-3/files/source-sans-3-latin-wght-normal.woff2",
  weight: "200 900",
  variable: "--latin-sans",
  adjustFontFallback: false,
});

export const FONT_CLASSES = `${alegreya.variable} ${sourceSans.variable}`;
