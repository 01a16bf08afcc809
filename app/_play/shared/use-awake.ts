import { useEffect } from "react";

/** A canvas that streams to a video keeps the screen on where there is no wake lock, as on plain http. */
function playBlankVideo(): () => void {
  const canvas = Object.assign(document.createElement("canvas"), { width: 16, height: 16 });
  const video = Object.assign(document.createElement("video"), {
    muted: true,
    playsInline: true,
    ariaHidden: "true",
  });
  // Browsers count only a video that fills a good part of the window.
  video.style.cssText =
    "position:fixed;inset:0;width:100%;height:100%;z-index:-1;pointer-events:none;opacity:0.01";
  const context = canvas.getContext("2d");
  video.srcObject = canvas.captureStream(1);
  const paint = setInterval(() => context?.clearRect(0, 0, 16, 16), 1000);
  document.body.append(video);
  video.play().catch(() => {});
  return () => {
    clearInterval(paint);
    video.remove();
  };
}

function holdWakeLock(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const release = (): void => void lock?.then((held) => held?.release());
  const request = (): void => {
    if (document.hidden) return;
    release();
    lock = navigator.wakeLock.request().catch(() => undefined);
  };
  request();
  // The browser lets go of the lock whenever the tab is hidden, and Safari grants one only at a tap.
  const events = ["visibilitychange", "click"];
  for (const name of events) document.addEventListener(name, request);
  return () => {
    for (const name of events) document.removeEventListener(name, request);
    release();
  };
}

export function useAwake(isOn: boolean): void {
  useEffect(() => {
    if (isOn) return navigator.wakeLock ? holdWakeLock() : playBlankVideo();
  }, [isOn]);
}
