// Written by `make jdk-index`. Each row has a twin, its file and lines at the
// tag, and a fingerprint of its code. The book's filters read this file too.
/* exported JDK_URL, JDK_INDEX */

const JDK_URL =
  "https://github.com/openjdk/jdk25u/blob/jdk-25.0.2%2B10/src/java.base/share/classes/";
const JDK_INDEX = `
AbortPolicy.rejectedExecution	java/util/concurrent/ThreadPoolExecutor.java	2029	2033	01d770b2
AbstractExecutorService.cancelAll(ArrayList)	java/util/concurrent/AbstractExecutorService.java	336	338	f41acf07
AbstractExecutorService.doInvokeAny	java/util/concurrent/AbstractExecutorService.java	156	223	6514fcdb
AbstractExecutorService.invokeAll(Collection, long, TimeUnit)	java/util/concurrent/AbstractExecutorService.java	292	334	314a491c
AbstractExecutorService.invokeAny(Collection, long, TimeUnit)	java/util/concurrent/AbstractExecutorService.java	250	255	74383adb
AbstractExecutorService.newTaskFor(Callable)	java/util/concurrent/AbstractExecutorService.java	113	115	ab6daf43
CallerRunsPolicy.rejectedExecution	java/util/concurrent/ThreadPoolExecutor.java	2002	2006	2f894101
ConditionObject	java/util/concurrent/locks/AbstractQueuedSynchronizer.java	1523	1977	e66bf05f
ConditionObject.await()	java/util/concurrent/locks/AbstractQueuedSynchronizer.java	1734	1771	53ea8ed0
ConditionObject.awaitNanos	java/util/concurrent/locks/AbstractQueuedSynchronizer.java	1786	1815	f491de74
ConditionObject.doSignal	java/util/concurrent/locks/AbstractQueuedSynchronizer.java	1546	1563	b8cb8f80
ConditionObject.signal	java/util/concurrent/locks/AbstractQueuedSynchronizer.java	1573	1579	9cdcc4b5
ConditionObject.signalAll	java/util/concurrent/locks/AbstractQueuedSynchronizer.java	1588	1594	75e5bb7d
DelayScheduler	java/util/concurrent/DelayScheduler.java	46	567	cac23943
DelayScheduler.ScheduledForkJoinTask	java/util/concurrent/DelayScheduler.java	457	565	bd0e4c6d
DelayScheduler.ScheduledForkJoinTask.ScheduledForkJoinTask	java/util/concurrent/DelayScheduler.java	483	493	4a144dad
DelayScheduler.ScheduledForkJoinTask.cancel	java/util/concurrent/DelayScheduler.java	538	552	fe511c3d
DelayScheduler.ScheduledForkJoinTask.postExec	java/util/concurrent/DelayScheduler.java	516	536	03c6e168
DelayScheduler.loop	java/util/concurrent/DelayScheduler.java	239	339	617c2a74
DelayScheduler.pend	java/util/concurrent/DelayScheduler.java	178	187	d99dbc48
DelayScheduler.replace	java/util/concurrent/DelayScheduler.java	346	397	0da39de1
DelayScheduler.run	java/util/concurrent/DelayScheduler.java	214	228	0545c06b
DelayScheduler.signal	java/util/concurrent/DelayScheduler.java	167	172	d48264a5
DelayScheduler.tryStop	java/util/concurrent/DelayScheduler.java	408	439	99a1c0bf
Delayed	java/util/concurrent/Delayed.java	49	60	41d47e74
DelayedWorkQueue	java/util/concurrent/ScheduledThreadPoolExecutor.java	883	1333	32ee5ec6
DelayedWorkQueue.clear	java/util/concurrent/ScheduledThreadPoolExecutor.java	1223	1238	3e16a185
DelayedWorkQueue.drainTo(Collection, int)	java/util/concurrent/ScheduledThreadPoolExecutor.java	1244	1266	38b165ce
DelayedWorkQueue.finishPoll	java/util/concurrent/ScheduledThreadPoolExecutor.java	1124	1132	e0a60b7c
DelayedWorkQueue.grow	java/util/concurrent/ScheduledThreadPoolExecutor.java	990	996	2125da51
DelayedWorkQueue.indexOf	java/util/concurrent/ScheduledThreadPoolExecutor.java	1001	1016	6ec3178b
DelayedWorkQueue.isEmpty	java/util/concurrent/ScheduledThreadPoolExecutor.java	1061	1063	598fef00
DelayedWorkQueue.offer(Runnable)	java/util/concurrent/ScheduledThreadPoolExecutor.java	1079	1104	bba7b584
DelayedWorkQueue.peek	java/util/concurrent/ScheduledThreadPoolExecutor.java	1069	1077	618626a5
DelayedWorkQueue.poll()	java/util/concurrent/ScheduledThreadPoolExecutor.java	1134	1145	52d1f760
DelayedWorkQueue.poll(long, TimeUnit)	java/util/concurrent/ScheduledThreadPoolExecutor.java	1181	1221	d1a4b00a
DelayedWorkQueue.remove(Object)	java/util/concurrent/ScheduledThreadPoolExecutor.java	1028	1049	cea00f59
DelayedWorkQueue.setIndex	java/util/concurrent/ScheduledThreadPoolExecutor.java	942	945	7724ed9c
DelayedWorkQueue.siftDown	java/util/concurrent/ScheduledThreadPoolExecutor.java	969	985	556c9ee0
DelayedWorkQueue.siftUp	java/util/concurrent/ScheduledThreadPoolExecutor.java	951	963	d6c6d7f3
DelayedWorkQueue.size	java/util/concurrent/ScheduledThreadPoolExecutor.java	1051	1059	440d0c7c
DelayedWorkQueue.take	java/util/concurrent/ScheduledThreadPoolExecutor.java	1147	1179	fd721523
DelayedWorkQueue.toArray()	java/util/concurrent/ScheduledThreadPoolExecutor.java	1268	1276	9502998e
DiscardOldestPolicy.rejectedExecution	java/util/concurrent/ThreadPoolExecutor.java	2089	2094	f591a712
DiscardPolicy.rejectedExecution	java/util/concurrent/ThreadPoolExecutor.java	2052	2053	2d2964e3
ExecutorCompletionService	java/util/concurrent/ExecutorCompletionService.java	107	215	1d1ad56c
ExecutorService.close	java/util/concurrent/ExecutorService.java	387	407	633f272a
ForkJoinPool.TimeoutAction.run	java/util/concurrent/ForkJoinPool.java	3677	3690	2cb9bf89
ForkJoinPool.awaitTermination	java/util/concurrent/ForkJoinPool.java	4130	4145	7b7b6d92
ForkJoinPool.cancelDelayedTasksOnShutdown	java/util/concurrent/ForkJoinPool.java	3745	3750	7df15202
ForkJoinPool.executeEnabledScheduledTask	java/util/concurrent/ForkJoinPool.java	3488	3490	07b261ce
ForkJoinPool.getDelayedTaskCount	java/util/concurrent/ForkJoinPool.java	3934	3937	f568ff82
ForkJoinPool.isShutdown	java/util/concurrent/ForkJoinPool.java	4112	4114	c03ebc72
ForkJoinPool.isTerminated	java/util/concurrent/ForkJoinPool.java	4086	4088	61c0e6ae
ForkJoinPool.schedule(Callable, long, TimeUnit)	java/util/concurrent/ForkJoinPool.java	3556	3562	13cd5cdd
ForkJoinPool.scheduleAtFixedRate	java/util/concurrent/ForkJoinPool.java	3606	3616	9a9b6de1
ForkJoinPool.scheduleDelayedTask	java/util/concurrent/ForkJoinPool.java	3497	3505	c8757d86
ForkJoinPool.scheduleWithFixedDelay	java/util/concurrent/ForkJoinPool.java	3655	3665	c5d23246
ForkJoinPool.shutdown	java/util/concurrent/ForkJoinPool.java	4056	4059	df46dcae
ForkJoinPool.shutdownNow	java/util/concurrent/ForkJoinPool.java	4075	4079	f87b80e9
ForkJoinPool.startDelayScheduler	java/util/concurrent/ForkJoinPool.java	3448	3482	0f821764
ForkJoinPool.submitWithTimeout	java/util/concurrent/ForkJoinPool.java	3718	3731	407b51c4
ForkJoinTask.CallableWithTimeout	java/util/concurrent/ForkJoinTask.java	1880	1909	1cabfaba
FutureTask	java/util/concurrent/FutureTask.java	68	597	c068bc6a
FutureTask.awaitDone	java/util/concurrent/FutureTask.java	457	513	3f183e88
FutureTask.cancel	java/util/concurrent/FutureTask.java	166	184	4e075a42
FutureTask.exceptionNow	java/util/concurrent/FutureTask.java	232	245	ead017cd
FutureTask.finishCompletion	java/util/concurrent/FutureTask.java	425	448	8636a25e
FutureTask.get()	java/util/concurrent/FutureTask.java	189	194	a6e8a3bb
FutureTask.get(long, TimeUnit)	java/util/concurrent/FutureTask.java	199	208	64b2be58
FutureTask.handlePossibleCancellationInterrupt	java/util/concurrent/FutureTask.java	392	408	69673d37
FutureTask.isCancelled	java/util/concurrent/FutureTask.java	158	160	1bbf1645
FutureTask.isDone	java/util/concurrent/FutureTask.java	162	164	5d84883b
FutureTask.report	java/util/concurrent/FutureTask.java	117	125	7519ea67
FutureTask.resultNow	java/util/concurrent/FutureTask.java	213	227	499b4b14
FutureTask.run	java/util/concurrent/FutureTask.java	318	348	039a92d1
FutureTask.runAndReset	java/util/concurrent/FutureTask.java	359	386	f7e240b8
FutureTask.set	java/util/concurrent/FutureTask.java	292	298	2ea49b51
FutureTask.setException	java/util/concurrent/FutureTask.java	310	316	4b5ac4d0
FutureTask.state()	java/util/concurrent/FutureTask.java	250	270	4843250b
LockSupport.park()	java/util/concurrent/locks/LockSupport.java	365	371	5ecfd15f
Object.notify	java/lang/Object.java	304	305	dd7ca1e2
ReentrantLock	java/util/concurrent/locks/ReentrantLock.java	109	799	0b99d9a3
ReentrantLock.isHeldByCurrentThread	java/util/concurrent/locks/ReentrantLock.java	615	617	585153ee
ReentrantLock.lock	java/util/concurrent/locks/ReentrantLock.java	322	324	7498096a
ReentrantLock.lockInterruptibly	java/util/concurrent/locks/ReentrantLock.java	372	374	69be0bda
ReentrantLock.unlock	java/util/concurrent/locks/ReentrantLock.java	494	496	b7368340
ScheduledFutureTask	java/util/concurrent/ScheduledThreadPoolExecutor.java	190	315	b062b832
ScheduledFutureTask.ScheduledFutureTask(Callable, long, long)	java/util/concurrent/ScheduledThreadPoolExecutor.java	241	247	f2aa9992
ScheduledFutureTask.ScheduledFutureTask(Runnable, V, long, long, long)	java/util/concurrent/ScheduledThreadPoolExecutor.java	230	236	5a069081
ScheduledFutureTask.cancel	java/util/concurrent/ScheduledThreadPoolExecutor.java	292	300	dcac9c25
ScheduledFutureTask.compareTo	java/util/concurrent/ScheduledThreadPoolExecutor.java	253	270	594b5804
ScheduledFutureTask.getDelay	java/util/concurrent/ScheduledThreadPoolExecutor.java	249	251	5af835d8
ScheduledFutureTask.isPeriodic	java/util/concurrent/ScheduledThreadPoolExecutor.java	277	279	800ae6c5
ScheduledFutureTask.outerTask	java/util/concurrent/ScheduledThreadPoolExecutor.java	208	208	25357ccd
ScheduledFutureTask.run	java/util/concurrent/ScheduledThreadPoolExecutor.java	305	314	dcf2b6f8
ScheduledFutureTask.setNextRunTime	java/util/concurrent/ScheduledThreadPoolExecutor.java	284	290	7cddd1cb
ScheduledThreadPoolExecutor	java/util/concurrent/ScheduledThreadPoolExecutor.java	134	1334	84501b21
ScheduledThreadPoolExecutor.ScheduledThreadPoolExecutor(int)	java/util/concurrent/ScheduledThreadPoolExecutor.java	458	462	e2816aa2
ScheduledThreadPoolExecutor.ScheduledThreadPoolExecutor(int, ThreadFactory, RejectedExecutionHandler)	java/util/concurrent/ScheduledThreadPoolExecutor.java	514	520	b32b5227
ScheduledThreadPoolExecutor.canRunInCurrentRunState	java/util/concurrent/ScheduledThreadPoolExecutor.java	321	330	32b71ce2
ScheduledThreadPoolExecutor.decorateTask(Runnable, ...)	java/util/concurrent/ScheduledThreadPoolExecutor.java	412	415	1f4ee982
ScheduledThreadPoolExecutor.delayedExecute	java/util/concurrent/ScheduledThreadPoolExecutor.java	343	353	a7e5bc14
ScheduledThreadPoolExecutor.execute	java/util/concurrent/ScheduledThreadPoolExecutor.java	691	693	f52509a0
ScheduledThreadPoolExecutor.getQueue	java/util/concurrent/ScheduledThreadPoolExecutor.java	874	876	b1d507cb
ScheduledThreadPoolExecutor.onShutdown	java/util/concurrent/ScheduledThreadPoolExecutor.java	376	398	597435d7
ScheduledThreadPoolExecutor.reExecutePeriodic	java/util/concurrent/ScheduledThreadPoolExecutor.java	361	370	9e29a476
ScheduledThreadPoolExecutor.schedule(Callable, long, TimeUnit)	java/util/concurrent/ScheduledThreadPoolExecutor.java	557	568	13dab18a
ScheduledThreadPoolExecutor.schedule(Runnable, long, TimeUnit)	java/util/concurrent/ScheduledThreadPoolExecutor.java	540	551	2a90aec0
ScheduledThreadPoolExecutor.scheduleAtFixedRate	java/util/concurrent/ScheduledThreadPoolExecutor.java	603	621	eb3085f8
ScheduledThreadPoolExecutor.scheduleWithFixedDelay	java/util/concurrent/ScheduledThreadPoolExecutor.java	651	669	84d028c3
ScheduledThreadPoolExecutor.setRemoveOnCancelPolicy	java/util/concurrent/ScheduledThreadPoolExecutor.java	792	794	de972c9b
ScheduledThreadPoolExecutor.submit(Callable)	java/util/concurrent/ScheduledThreadPoolExecutor.java	717	719	7b05d23a
ScheduledThreadPoolExecutor.triggerTime(long)	java/util/concurrent/ScheduledThreadPoolExecutor.java	532	534	d6fa1a6c
System.currentTimeMillis	java/lang/System.java	339	340	142b0e8f
System.nanoTime	java/lang/System.java	383	384	2e4f9697
TaskQueue	java/util/Timer.java	586	737	eaf40c97
TaskQueue.add	java/util/Timer.java	613	620	fab03e72
TaskQueue.clear	java/util/Timer.java	679	685	a2ec9d0c
TaskQueue.fixDown	java/util/Timer.java	716	727	243d5893
TaskQueue.fixUp	java/util/Timer.java	696	704	5d375e1b
TaskQueue.getMin	java/util/Timer.java	626	628	e5d94cca
TaskQueue.heapify	java/util/Timer.java	733	736	eb888774
TaskQueue.quickRemove	java/util/Timer.java	653	658	e2f6f7a6
TaskQueue.removeMin	java/util/Timer.java	642	646	e85b7310
TaskQueue.rescheduleMin	java/util/Timer.java	664	667	bfe5c575
Thread.currentThread	java/lang/Thread.java	422	423	b2ef181f
Thread.getName	java/lang/Thread.java	1771	1773	b459a808
Thread.interrupt	java/lang/Thread.java	1592	1610	119313dc
Thread.interrupted	java/lang/Thread.java	1624	1626	76ca345e
Thread.isInterrupted	java/lang/Thread.java	1636	1638	22858755
Thread.sleep(long)	java/lang/Thread.java	535	541	09a82a22
ThreadFactory.newThread	java/util/concurrent/ThreadFactory.java	71	71	7701dac0
ThreadPoolExecutor	java/util/concurrent/ThreadPoolExecutor.java	324	2096	cb52d253
ThreadPoolExecutor.addWorker	java/util/concurrent/ThreadPoolExecutor.java	847	908	e551660f
ThreadPoolExecutor.addWorkerFailed	java/util/concurrent/ThreadPoolExecutor.java	917	928	196bd5be
ThreadPoolExecutor.advanceRunState	java/util/concurrent/ThreadPoolExecutor.java	664	672	54e785d7
ThreadPoolExecutor.afterExecute	java/util/concurrent/ThreadPoolExecutor.java	1971	1971	ab89a8a8
ThreadPoolExecutor.allowCoreThreadTimeOut	java/util/concurrent/ThreadPoolExecutor.java	1609	1617	287dcf9c
ThreadPoolExecutor.awaitTermination	java/util/concurrent/ThreadPoolExecutor.java	1412	1427	575de585
ThreadPoolExecutor.beforeExecute	java/util/concurrent/ThreadPoolExecutor.java	1920	1920	c9108693
ThreadPoolExecutor.ctlOf	java/util/concurrent/ThreadPoolExecutor.java	396	396	90908600
ThreadPoolExecutor.drainQueue	java/util/concurrent/ThreadPoolExecutor.java	804	815	428db34e
ThreadPoolExecutor.ensurePrestart	java/util/concurrent/ThreadPoolExecutor.java	1553	1559	07ef1a3e
ThreadPoolExecutor.getTask	java/util/concurrent/ThreadPoolExecutor.java	988	1024	6c82eb9a
ThreadPoolExecutor.getTaskCount	java/util/concurrent/ThreadPoolExecutor.java	1828	1842	b54f6635
ThreadPoolExecutor.interruptIdleWorkers(boolean)	java/util/concurrent/ThreadPoolExecutor.java	746	765	d182c563
ThreadPoolExecutor.interruptWorkers	java/util/concurrent/ThreadPoolExecutor.java	723	727	d31a7504
ThreadPoolExecutor.isShutdown	java/util/concurrent/ThreadPoolExecutor.java	1383	1385	7486feaa
ThreadPoolExecutor.isTerminated	java/util/concurrent/ThreadPoolExecutor.java	1408	1410	7516f9f1
ThreadPoolExecutor.isTerminating	java/util/concurrent/ThreadPoolExecutor.java	1403	1406	a918e0b3
ThreadPoolExecutor.prestartAllCoreThreads	java/util/concurrent/ThreadPoolExecutor.java	1568	1573	7d505214
ThreadPoolExecutor.prestartCoreThread	java/util/concurrent/ThreadPoolExecutor.java	1544	1547	0532ba03
ThreadPoolExecutor.processWorkerExit	java/util/concurrent/ThreadPoolExecutor.java	943	969	20d569bd
ThreadPoolExecutor.purge	java/util/concurrent/ThreadPoolExecutor.java	1743	1762	0750f005
ThreadPoolExecutor.reject	java/util/concurrent/ThreadPoolExecutor.java	786	788	e757b08e
ThreadPoolExecutor.remove	java/util/concurrent/ThreadPoolExecutor.java	1727	1731	68067b37
ThreadPoolExecutor.runStateAtLeast	java/util/concurrent/ThreadPoolExecutor.java	407	409	9d48918f
ThreadPoolExecutor.runStateOf	java/util/concurrent/ThreadPoolExecutor.java	394	394	1d3fd4fb
ThreadPoolExecutor.runWorker	java/util/concurrent/ThreadPoolExecutor.java	1069	1106	18017614
ThreadPoolExecutor.setCorePoolSize	java/util/concurrent/ThreadPoolExecutor.java	1503	1524	f39ebd33
ThreadPoolExecutor.setKeepAliveTime	java/util/concurrent/ThreadPoolExecutor.java	1668	1679	2034c378
ThreadPoolExecutor.setMaximumPoolSize	java/util/concurrent/ThreadPoolExecutor.java	1631	1640	7c101e07
ThreadPoolExecutor.shutdown	java/util/concurrent/ThreadPoolExecutor.java	1340	1351	0741c672
ThreadPoolExecutor.shutdownNow	java/util/concurrent/ThreadPoolExecutor.java	1368	1381	8700aaf4
ThreadPoolExecutor.terminated	java/util/concurrent/ThreadPoolExecutor.java	1979	1979	0665503d
ThreadPoolExecutor.tryTerminate	java/util/concurrent/ThreadPoolExecutor.java	684	714	4052a443
ThreadPoolExecutor.workerCountOf	java/util/concurrent/ThreadPoolExecutor.java	395	395	59a78a7d
TimeUnit.toNanos	java/util/concurrent/TimeUnit.java	251	261	bd8048a6
Timer	java/util/Timer.java	89	490	f8beb321
Timer.Timer()	java/util/Timer.java	140	142	e3008046
Timer.Timer(String, boolean)	java/util/Timer.java	181	188	8b7af151
Timer.cancel	java/util/Timer.java	444	449	d5d3c8b6
Timer.purge	java/util/Timer.java	473	489	6d6f7fdb
Timer.sched	java/util/Timer.java	397	423	d4460ae8
Timer.schedule(TimerTask, Date)	java/util/Timer.java	218	220	35de4a99
Timer.schedule(TimerTask, Date, long)	java/util/Timer.java	295	299	574e3f25
Timer.schedule(TimerTask, long)	java/util/Timer.java	201	205	41102a84
Timer.schedule(TimerTask, long, long)	java/util/Timer.java	254	260	f1d028ff
Timer.scheduleAtFixedRate(TimerTask, Date, long)	java/util/Timer.java	377	382	24d45426
Timer.scheduleAtFixedRate(TimerTask, long, long)	java/util/Timer.java	334	340	147daafe
Timer.serialNumber	java/util/Timer.java	132	134	d314866f
TimerTask	java/util/TimerTask.java	40	162	cb002b27
TimerTask.TimerTask	java/util/TimerTask.java	90	91	a0659c76
TimerTask.cancel	java/util/TimerTask.java	120	126	6feadfe5
TimerTask.scheduledExecutionTime	java/util/TimerTask.java	156	161	d3f091b2
TimerThread.mainLoop	java/util/Timer.java	535	576	908fcce7
TimerThread.run	java/util/Timer.java	520	530	b41c7664
Worker	java/util/concurrent/ThreadPoolExecutor.java	580	651	0ad2af51
Worker.interruptIfStarted	java/util/concurrent/ThreadPoolExecutor.java	645	650	71613e42
Worker.lock	java/util/concurrent/ThreadPoolExecutor.java	640	640	5b8cf9b4
`;
