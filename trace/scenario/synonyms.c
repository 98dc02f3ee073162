#include "scenario/synonyms.h"

#include <stdbool.h>
#include <string.h>

#include "support/text.h"

// In lower case, with no `-` or `_`, and with a space on either side of each.
static const struct {
  const char *keyword, *others;
} synonyms[] = {
    {"executor", " scheduledthreadpoolexecutor scheduledexecutorservice "
                 "newscheduledthreadpool stpe pool 线程池 "},
    {"timer", " 定时器 "},
    {"wheel", " hashedwheeltimer timingwheel 时间轮 "},
    {"delay-scheduler", " forkjoinpool forkjoin commonpool 延迟调度器 "},

    {"schedule", " submit execute add start once 提交 调度 "},
    {"fixed-rate",
     " scheduleatfixedrate atfixedrate rate repeat every 固定频率 固定速率 "},
    {"fixed-delay", " schedulewithfixeddelay withfixeddelay 固定延迟 "},
    {"cancel", " remove interrupt kill 取消 "},
    {"get", " wait join 等待 "},
    {"get-delay", " getdelay delay "},
    {"set", " setcorepoolsize setmaximumpoolsize setkeepalivetime "
            "setremoveoncancelpolicy setrejectedexecutionhandler "
            "allowcorethreadtimeout resize 设置 "},
    {"shutdown", " stop terminate destroy 关闭 停止 "},
    {"shutdown-now", " shutdownnow stopnow 立即关闭 "},
    {"await-termination", " awaittermination await "},
    {"sleep", " work 睡眠 休眠 "},
    {"pause", " gc freeze suspend 暂停 "},
    {"show",
     " print status dump getqueue getpoolsize getactivecount 显示 查看 "},
    {"end", " exit quit finish done 结束 "},

    {"workers", " corepoolsize setcorepoolsize poolsize coresize core size "
                "threads nthreads 线程数 核心线程数 "},
    {"max-workers", " maximumpoolsize setmaximumpoolsize maxpoolsize "
                    "maxthreads maximum 最大线程数 "},
    {"remove-on-cancel", " removeoncancelpolicy setremoveoncancelpolicy "},
    {"delayed-after-shutdown",
     " executeexistingdelayedtasksaftershutdown "
     "executeexistingdelayedtasksaftershutdownpolicy "},
    {"periodic-after-shutdown",
     " continueexistingperiodictasksaftershutdown "
     "continueexistingperiodictasksaftershutdownpolicy "},
    {"keep-alive", " keepalivetime setkeepalivetime "},
    {"core-timeout", " allowcorethreadtimeout "},
    {"on-reject", " handler rejectedexecutionhandler policy 拒绝策略 "},
    {"tick", " tickduration "},
    {"slots", " ticksperwheel wheelsize buckets "},
    {"after", " initialdelay delay at in 延迟 初始延迟 "},
    {"at", " firsttime time date "},
    {"every", " period interval rate fixedrate fixeddelay delay 周期 间隔 "},
    {"takes", " duration sleep cost for 耗时 "},
    {"fails", " throws exception error 失败 "},
    {"short", " immediate isimmediate inline 短任务 "},
    {"interrupt", " mayinterruptifrunning mayinterrupt 中断 "},
    {"timeout", " for wait ortimeout submitwithtimeout 超时 "},
    {"for", " duration takes time millis timeout "},
    {"by", " thread client "},

    {"abort", " abortpolicy "},
    {"caller-runs", " callerrunspolicy "},
    {"discard", " discardpolicy "},
    {"discard-oldest", " discardoldestpolicy "},
    {"yes", " y 1 是 "},
    {"no", " n 0 否 "},

    {"ns", " nanos nanosecond nanoseconds nsec 纳秒 "},
    {"us", " micros microsecond microseconds usec 微秒 "},
    {"ms", " milli millis millisecond milliseconds msec msecs 毫秒 "},
    {"s", " sec secs second seconds 秒 秒钟 "},
    {"min", " mins minute minutes 分 分钟 "},
    {"h", " hr hrs hour hours 时 小时 "},
    {"d", " day days 天 日 "},
};

// "pool.shutdown_now()" becomes " shutdownnow ".
static void add_bare_word(text *out, const char *typed) {
  text_add(out, " ");
  for (; *typed && *typed != '(' && *typed != ';'; typed++) {
    if (*typed == '.') {
      text_clear(out);
      text_add(out, " ");
    } else if (*typed != '-' && *typed != '_') {
      text_add_bytes(out, typed, 1);
    }
  }
  text_add(out, " ");
}

static bool stands_for(const text *bare, const char *keyword) {
  if (bare->length == strlen(keyword) + 2 &&
      strncmp(bare->bytes + 1, keyword, strlen(keyword)) == 0)
    return true;
  for (size_t i = 0; i < sizeof synonyms / sizeof *synonyms; i++)
    if (strcmp(synonyms[i].keyword, keyword) == 0)
      return strstr(synonyms[i].others, bare->bytes) != NULL;
  return false;
}

const char *keyword_meant_by(const char *typed, const char *const *keywords) {
  text bare = {0};
  add_bare_word(&bare, typed);
  while (*keywords && !stands_for(&bare, *keywords))
    keywords++;
  text_free(&bare);
  return *keywords;
}
