/** Makes each step of a course an entry in the browser's history, so that Back goes to the step before. */
behaviours.push((stage) => {
  const stepOf = (address) => new URL(address).searchParams.get("step");
  const go = (step) => stage.dispatchEvent(new CustomEvent("act", { detail: { act: "go", value: step } }));
  let shown, awaited; // the last scene's address; and the step that Back or Forward has asked for

  stage.addEventListener("scene", () => {
    const now = location.href;
    if (awaited && awaited !== stepOf(now)) return go(awaited); // it was asked for while another was on its way
    if (shown && !awaited && stepOf(shown) !== stepOf(now)) {
      history.replaceState(history.state, "", shown); // the scene has written its own step over that entry
      history.pushState(history.state, "", now);
    }
    [shown, awaited] = [now, null];
  });

  addEventListener("popstate", () => {
    const step = stepOf(location.href);
    if (stage.querySelector(`[data-act=go][data-value="${CSS.escape(step)}"]`)) go((awaited = step));
  });
});
