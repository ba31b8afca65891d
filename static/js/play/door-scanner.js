// Reads a sheet's QR code inside the door's page, where the browser can, and opens the page that checks it.
"use strict";

(async () => {
  if (!navigator.mediaDevices || !(await window.BarcodeDetector?.getSupportedFormats())?.includes("qr_code")) return;
  const FRAME_MS = 150;
  const [button, dialog] = ["door-scan", "door-scanner"].map((id) => document.getElementById(id));
  const [video, hint] = ["video", "p"].map((tag) => dialog.querySelector(tag));
  const [detector, usualHint] = [new BarcodeDetector({ formats: ["qr_code"] }), hint.textContent];

  // `passed` is a code to pass over: the sheet that was just ticked in may still be in view.
  async function scan(passed) {
    hint.textContent = usualHint;
    dialog.showModal();
    let camera;
    try {
      camera = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment" } });
      video.srcObject = camera;
      await video.play();
      while (dialog.open) {
        for (const { rawValue } of await detector.detect(video)) {
          // Only the code is taken, so that a stranger's QR code leads nowhere.
          const code = rawValue.match(/\/check\/(\w+)\/$/)?.[1];
          if (!code) hint.textContent = dialog.dataset.foreign;
          else if (code !== passed) return found(code);
        }
        await new Promise((resolve) => setTimeout(resolve, FRAME_MS));
      }
    } catch {
      hint.textContent = dialog.dataset.refused;
    } finally {
      for (const track of camera?.getTracks() ?? []) track.stop();
    }
  }

  function found(code) {
    dialog.close();
    navigator.vibrate?.(15);
    // Through a link, which waits for any ticks that are still being sent.
    const link = Object.assign(document.createElement("a"), { href: dialog.dataset.check.replace(/CODE(?=\/\?)/, code) });
    dialog.append(link);
    link.click();
    sessionStorage.setItem("door-scanned", code);
  }

  button.hidden = false;
  button.addEventListener("click", () => scan());
  dialog.querySelector("button").addEventListener("click", () => dialog.close());
  // Back from a scanned sheet, the camera is ready for the next.
  const last = sessionStorage.getItem("door-scanned");
  sessionStorage.removeItem("door-scanned");
  if (last && new URLSearchParams(location.search).has("last")) scan(last);
})();
