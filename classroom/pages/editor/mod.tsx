/// <reference lib="dom" />
// A lesson has dozens of editors. Each is plain text until it nears the screen or gets the keyboard.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import style from "./editor.css" with { type: "text" };
import { type CodeEditorProps, Editor } from "./editor.tsx";

export type { CodeEditorProps };
export { spritesIn } from "./sprites/finding.ts";
export { type Compiler, openCompiler } from "../compiler/mod.ts";

document.head.append(Object.assign(document.createElement("style"), { textContent: style }));

export function CodeEditor(props: CodeEditorProps): JSX.Element {
  const plain = useRef<HTMLPreElement>(null);
  const [need, setNeed] = useState<"seen" | "focused">();
  useLayoutEffect(() => {
    if (need) return;
    const observer = new IntersectionObserver((entries) => {
      if (entries.some((each) => each.isIntersecting)) setNeed((need) => need ?? "seen");
    }, { root: plain.current!.closest("main"), rootMargin: "50% 0px" });
    observer.observe(plain.current!);
    return () => observer.disconnect();
  }, [need]);
  if (need) return <Editor {...props} takesFocus={need === "focused"} />;
  return (
    <div class="code-editor">
      <pre
        ref={plain}
        class="plain-code"
        role="textbox"
        aria-label={props.label}
        tabIndex={0}
        onFocus={() => setNeed("focused")}
      >{`${props.value}\n`}</pre>
    </div>
  );
}
