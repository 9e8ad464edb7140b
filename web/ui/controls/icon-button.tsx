import { Button, type ButtonProps } from "./button.tsx";

const ICONS = {
  menu: "M5 7h14M5 12h14M5 17h14",
  close: "M6 6l12 12M18 6L6 18",
  help: "M8.5 9a3.5 3.5 0 1 1 5.2 3c-1.1.7-1.7 1.3-1.7 2.6M12 18.4v.2",
  talk: "M4 7a2 2 0 0 1 2-2h12a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-7l-4 4v-4H6a2 2 0 0 1-2-2zM8.5 10.5h.1M12 10.5h.1M15.5 10.5h.1",
  bulb: "M9.5 17h5M10.5 20.5h3M9.5 17c0-3-3.5-4-3.5-7.7a6 6 0 0 1 12 0c0 3.7-3.5 4.7-3.5 7.7",
  left: "M14.5 5.5L8 12l6.5 6.5",
  right: "M9.5 5.5L16 12l-6.5 6.5",
  book: "M12 7C10 5 6.5 5 3.5 5.5v13C6.5 18 10 18 12 20c2-2 5.5-2 8.5-1.5v-13C17.5 5 14 5 12 7zM12 7v13",
  sound: "M4 10v4h3l5 4V6l-5 4zM15.5 9.5a4 4 0 0 1 0 5M18 7a7.5 7.5 0 0 1 0 10",
  silence: "M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5M21 9.5l-5 5",
  up: "M12 19V5M6 11l6-6 6 6",
  crown: "M5 18h14l1-11-5 4-3-6-3 6-5-4z",
  play: "M8.5 5.5v13l10-6.5z",
  pause: "M9 6v12M15 6v12",
  change: "M18.5 9.5A7 7 0 1 0 19 13M19.5 4.5v5h-5",
  more: "M12 5v14M5 12h14",
  fewer: "M5 12h14",
};

export const Icon = ({ name }: { name: keyof typeof ICONS }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={ICONS[name]} />
  </svg>
);

/** The props that make any kind of button a round one with an icon. */
export const iconProps = (icon: keyof typeof ICONS, label: string) =>
  ({ look: "none", class: "round", "aria-label": label, title: label, children: <Icon name={icon} /> }) as const;

export const IconButton = ({ icon, label, ...rest }: ButtonProps & { icon: keyof typeof ICONS; label: string }) => (
  <Button {...iconProps(icon, label)} {...rest} />
);
