/** The optional ways of calling a player to the table, as chosen at this browser. */

type Signal = "sound" | "notification";

const stored = (signal: Signal) => `westmarch.signal.${signal}`;
const wasOn = (signal: Signal) => localStorage.getItem(stored(signal)) === "on";
const CHIME_HERTZ = [659, 880];

/** Browsers keep notifications for HTTPS and for the machine itself. */
export const canNotify = isSecureContext && "Notification" in window;
export const signals = $state({ sound: wasOn("sound"), notification: wasOn("notification") });

export async function setSignal(signal: Signal, on: boolean): Promise<void> {
  signals[signal] = on;
  if (on && signal === "sound") chime();
  if (on && signal === "notification") signals.notification = (await Notification.requestPermission()) === "granted";
  localStorage.setItem(stored(signal), signals[signal] ? "on" : "off");
}

let audio: AudioContext | undefined;

export function chime(): void {
  const context = (audio ??= new AudioContext());
  context.resume();
  CHIME_HERTZ.forEach((frequency, index) => {
    const start = context.currentTime + index * 0.14;
    const note = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + 0.7);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + 0.7);
  });
}

export function notify(title: string, body: string): Notification | undefined {
  if (!canNotify || Notification.permission !== "granted") return undefined;
  try {
    const notification = new Notification(title, { body });
    notification.onclick = () => window.focus();
    return notification;
  } catch {
    return undefined; // Android allows them only from a service worker
  }
}
