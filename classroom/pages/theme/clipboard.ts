/** Says whether it could. `navigator.clipboard` is missing over plain http, and refused in frames. */
export async function copyText(value: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(value);
    return true;
  } catch {
    const focused = document.activeElement;
    const field = Object.assign(document.createElement("textarea"), { value, className: "unseen" });
    field.style.position = "fixed";
    document.body.appendChild(field).select();
    const isCopied = document.execCommand("copy");
    field.remove();
    if (focused instanceof HTMLElement) focused.focus();
    return isCopied;
  }
}
