/**
 * A host's frame may forbid forms, and the browser then fires no `submit`. Ours go nowhere, so the
 * page fires it itself. Enter in a field counts as a click on the form's button.
 */
export function submitFormsOurselves(): void {
  addEventListener("click", (event) => {
    const submitter = event.target instanceof Element ? event.target.closest("button") : null;
    if (event.defaultPrevented || submitter?.type !== "submit" || !submitter.form) return;
    event.preventDefault();
    if (!submitter.form.reportValidity()) return;
    submitter.form.dispatchEvent(new Event("submit", { bubbles: true, cancelable: true }));
  });
}
