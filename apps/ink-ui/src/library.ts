export * from "@wordgames/core/internal";
